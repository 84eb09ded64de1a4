import axe from 'axe-core'
import { renameSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { repositoryIn } from '../unit/support/git-repository'
import { release } from '../unit/support/release-text'
import { expect, type RunningApp, SAMPLE, test } from './app'
import { tableOf } from './fixture/table'
import { violations } from './fixture/violations'

const FIRST = release('1.0.0 - 2025-01-01', 'The first release.')
const SECOND = release('1.1.0 - 2025-02-01', 'Reports have colours.') + FIRST
const FIX = 'Fix a crash in the parser'

const overviewOf = ({ page }: RunningApp) => page.getByRole('region', { name: 'Overview' })
const lineOf = (app: RunningApp, name: string) => overviewOf(app).getByRole('link', { name })

/** On `main`, one note is pending and one commit has none. Only `release-1.0` has a fix. */
function repository(folder: string) {
  const made = repositoryIn(folder)
  const { git, commit } = made
  commit('Start', { 'CHANGELOG.md': FIRST, 'src/parser.js': '1\n' })
  git('tag', 'v1.0.0')
  git('switch', '--quiet', '--create', 'release-1.0')
  commit(FIX, { 'src/parser.js': '2\n' })
  git('switch', '--quiet', 'main')
  commit('Add colours to the report', { 'CHANGELOG.md': SECOND, 'src/report.js': '1\n' })
  git('tag', 'v1.1.0')
  commit('Resume downloads (#21)', {
    'CHANGELOG.md': `## Unreleased\n\n### Added\n\n- Downloads resume. (#21)\n\n${SECOND}`,
    'src/download.js': '1\n',
  })
  commit('fix: close idle sockets (#22)')
  return made
}

test('the overview says where a repository stands, and each line leads there', async ({
  launch,
  scratch,
}) => {
  const { folder } = repository(scratch.folder({ 'NEWS.md': 'Not\0text' }))
  let app = await launch({ folder })
  const { page } = app
  await expect(overviewOf(app).getByRole('link')).toHaveText([
    'Last release 1.1.0, 2025-02-01',
    'Next release 1.2.0, 1 note pending',
    'Work without a note 1 of 2 since v1.1.0',
    'Holes in backports 1 in 2 branches',
    'Files 1 could not be read',
  ])
  await page.evaluate(axe.source)
  for (const colorScheme of ['light', 'dark'] as const) {
    await page.emulateMedia({ colorScheme })
    expect(await violations(app), colorScheme).toEqual([])
  }

  await lineOf(app, 'Next release').press('Enter')
  await expect(page.getByRole('region', { name: 'Outline' })).toContainText('Downloads resume.')
  await expect(page.getByRole('region', { name: 'Outline' })).toBeFocused()
  await lineOf(app, 'Work without a note').press('Enter')
  await expect(page.getByRole('region', { name: 'Coverage' })).toContainText('close idle sockets')
  await expect(page.getByRole('listbox', { name: 'Work' })).toBeFocused()
  await page.keyboard.press('e')
  await expect(lineOf(app, 'Work without a note')).toContainText('None of 2')
  await page.getByRole('button', { name: 'Write to changelog…' }).press('Enter')
  await expect(page.getByRole('dialog').getByRole('button', { name: 'Write' })).toBeEnabled()
  await page.keyboard.press('ControlOrMeta+Enter')
  await lineOf(app, 'Work without a note 1.2.0 has no tag yet').press('Enter')
  await expect(page.getByRole('region', { name: 'Coverage' })).toContainText('v1.1.0..HEAD')
  await page.getByRole('button', { name: 'Take back' }).press('Enter')
  await expect(lineOf(app, 'Next release')).toContainText('1.2.0')
  await expect(page.locator('body')).not.toBeFocused()
  await page.keyboard.press('1')
  await expect(page.getByRole('region', { name: 'Outline' })).toBeFocused()
  await lineOf(app, 'Holes in backports').press('Enter')
  await expect(app.grid).toContainText(FIX)
  await lineOf(app, 'Last release').press('Enter')
  await expect(tableOf(app).column('note')).toHaveText(['Reports have colours.'])
  await lineOf(app, 'Files').press('Enter')
  await expect(page.getByRole('dialog').getByRole('row').nth(1)).toContainText('NEWS.md')
  await page.keyboard.press('Escape')

  await page.getByRole('button', { name: 'Hide the overview' }).press('Enter')
  await expect(app.grid).toBeFocused()
  app = await app.restart()
  await expect(overviewOf(app)).toHaveCount(0)
  await app.answerOpen(scratch.copy(SAMPLE))
  await app.menu('openFolder')
  await app.page.keyboard.press('ControlOrMeta+i')
  await lineOf(app, 'Work without a note Needs a git clone').click()
  await expect(app.page.getByRole('log')).toContainText('Open a clone of the project')
  await app.menu('showPalette')
  await app.page.getByRole('combobox', { name: 'Commands' }).fill('dismiss')
  await app.page.keyboard.press('Enter')
  await expect(app.page.getByRole('log')).toBeEmpty()
})

test('the window follows a switch of branch, and a fresh clone in place of the folder above', async ({
  launch,
  scratch,
}) => {
  const { folder, git } = repository(scratch.folder())
  const app = await launch({ folder })
  const { page } = app
  const table = tableOf(app)
  const coverage = page.getByRole('region', { name: 'Coverage' })
  await table.find('"first release"')
  await table.press('d')
  await lineOf(app, 'Holes in backports').click()
  await expect(app.grid).toContainText(FIX)
  await lineOf(app, 'Work without a note').click()
  await expect(coverage).toContainText('close idle sockets')

  git('switch', '--quiet', 'release-1.0')
  await expect(lineOf(app, 'Last release')).toContainText('1.0.0')
  await expect(lineOf(app, 'Work without a note')).toContainText('1 of 1 since v1.0.0')
  await lineOf(app, 'Work without a note').click()
  await expect(coverage).toContainText(FIX)
  git('switch', '--quiet', 'main')
  await expect(lineOf(app, 'Next release')).toContainText('1.2.0')

  // The draft that is only offered goes with the branch, but not in the middle of a word.
  await lineOf(app, 'Next release').click()
  await expect(page.getByRole('region', { name: 'Outline' })).toContainText('Downloads resume.')
  await table.press('n', 'r')
  await page.keyboard.type(' Mid')
  git('switch', '--quiet', 'release-1.0')
  await expect(lineOf(app, 'Last release')).toContainText('1.0.0')
  await page.keyboard.type('word.')
  await table.press('Enter')
  git('switch', '--quiet', 'main')
  await expect(lineOf(app, 'Next release')).toContainText('1.2.0')
  await lineOf(app, 'Next release').click()
  await expect(page.getByRole('region', { name: 'Outline' })).toContainText('Downloads resume. Midword.')

  renameSync(folder, `${folder}-away`)
  await expect(page.getByText('Your triage is kept.')).toBeVisible()
  renameSync(`${folder}-away`, folder)
  await expect(lineOf(app, 'Holes in backports')).toContainText('1 in 2 branches')
  await lineOf(app, 'Work without a note').click()
  await expect(coverage).toContainText('close idle sockets')

  // The new clone has the same files at first, so only the watch on git can bring its news.
  const old = scratch.path('old')
  const origin = repositoryIn(join(old, 'project'), { create: false })
  renameSync(dirname(folder), old)
  origin.git('clone', '--quiet', '.', folder)
  const clone = repositoryIn(folder, { create: false, start: Date.UTC(2025, 5, 1) })
  clone.commit('feat: add a queue (#23)', { 'src/queue.js': '1\n' })
  await expect(coverage).toContainText('add a queue')
  clone.git('cherry-pick', '-x', 'origin/release-1.0')
  await expect(lineOf(app, 'Holes in backports')).toContainText('None in 2 branches')
  await app.menu('showBackports')
  await expect(table.rows.filter({ hasText: FIX }).getByRole('gridcell').last()).toHaveAccessibleName(
    'Merged',
  )

  clone.write({ 'CHANGELOG.md': release('2.0.0', 'Add a queue.') + SECOND })
  await app.menu('showChanges')
  await table.find('queue')
  await table.find('status:drop')
  await expect(table.column('note')).toHaveText(['The first release.'])
})
