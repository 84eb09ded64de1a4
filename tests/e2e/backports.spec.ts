import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { repositoryIn } from '../unit/support/git-repository'
import { release } from '../unit/support/release-text'
import { expect, notesift, type RunningApp, test } from './app'
import { exportTriage } from './fixture/draft'

const FIX = 'Fix a crash in the parser'

/** A repository on `main`, from which 1.0 and 1.1 were cut. */
function branched(folder) {
  const repository = repositoryIn(folder)
  const { git, commit } = repository
  commit('Start', { 'CHANGELOG.md': release('1.0.0', 'The first release.') })
  git('branch', 'release-1.0')
  git('tag', 'v1.0.0')
  commit('Add colours to the report')
  git('branch', 'release-1.1')
  git('tag', 'v1.1.0')
  return repository
}

const cell = ({ page }: RunningApp, text, column) =>
  page.getByRole('row').filter({ hasText: text }).getByRole('gridcell').nth(column)

test('a fix is followed from missing through merged to released', async ({ launch, scratch }) => {
  const { folder, git, commit } = branched(scratch.folder())
  commit(FIX)
  const app = await launch({ folder })
  await app.menu('showBackports')
  await expect(cell(app, FIX, 1)).toHaveAccessibleName('Missing')
  expect(notesift('backports', folder, '--missing').status).toBe(1)

  await app.page.keyboard.press('ArrowRight')
  await app.page.keyboard.press('p')
  await expect(app.page.getByText('Run it on release-1.1.')).toBeVisible()
  const [, ...pick] = (await app.electron.evaluate(({ clipboard }) => clipboard.readText())).split(' ')
  git('switch', '--quiet', 'release-1.1')
  git(...pick)
  await expect(cell(app, FIX, 1)).toHaveAccessibleName('Merged')
  git('tag', 'v1.1.1')
  await expect(cell(app, FIX, 1)).toHaveAccessibleName('Released 1.1.1')
  expect(notesift('backports', folder, '--branches', '1.1', '--missing').status).toBe(0)
})

test('the gate warns of a fix that a branch has in part, and of notes that are an older branch’s', ({
  scratch,
}) => {
  const { folder, git, commit } = branched(scratch.folder())
  git('switch', '--quiet', '--create', 'topic')
  const [first, second] = [commit(FIX), commit('Guard the other caller')]
  git('switch', '--quiet', 'main')
  git(
    'merge',
    '--quiet',
    '--no-ff',
    '--message',
    `Merge pull request #12 from dev-one/topic\n\n${FIX}`,
    'topic',
  )
  git('switch', '--quiet', 'release-1.1')
  git('cherry-pick', '-x', first)
  const gate = () => notesift('backports', folder, '--branches', '1.1', '--missing')
  expect(gate().stderr).toContain('The notes are those of 1.1, which is checked out')
  git('switch', '--quiet', 'main')
  const { status, stderr } = gate()
  expect(status).toBe(0)
  expect(stderr).toMatch(new RegExp(`^warning: 1.1 has only part of the fix #12.*${second.slice(0, 7)}`))
})

test('the gate does not pass in silence in a clone of the default branch alone', ({ scratch }) => {
  const { folder, git, commit } = branched(scratch.folder())
  commit(FIX)
  const gateIn = (...options) => {
    const clone = scratch.folder()
    git('clone', '--quiet', ...options, pathToFileURL(folder).href, clone)
    return notesift('backports', clone, '--missing')
  }
  expect(gateIn('--depth=1')).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('shallow clone has no commit'),
  })
  expect(gateIn('--single-branch').stderr).toContain('This clone has no branch for 1.1')
})

test('a repository with no changelog has its matrix', async ({ launch, scratch }) => {
  const { folder, git, commit } = repositoryIn(scratch.folder())
  commit('Start')
  git('branch', 'release-1.0')
  commit(FIX)
  const app = await launch({ folder, wait: false })
  await expect(app.page.getByText('No changelogs in this folder')).toBeVisible()
  await app.menu('showBackports')
  await expect(cell(app, FIX, 0)).toHaveAccessibleName('Missing')
})

test('a mark with its comment reaches an export and the gate, and the choice of branches is remembered', async ({
  launch,
  scratch,
}) => {
  const { folder, commit } = branched(scratch.folder())
  commit(FIX)
  let app = await launch({ folder })
  await app.menu('showBackports')
  await app.page.getByRole('button', { name: 'Branches' }).click()
  await app.page.getByRole('checkbox', { name: /release-1.0/ }).uncheck()
  await app.page.keyboard.press('Escape')
  await expect(app.page.getByRole('columnheader')).toHaveText(['Change', '1.1', 'main'])
  await cell(app, FIX, 0).click()
  await app.page.keyboard.press('i')
  await app.page.getByRole('textbox', { name: /^Why it does not apply/ }).fill('No par')
  writeFileSync(join(folder, 'CHANGELOG.md'), release('1.0.0', 'The first release.', 'Another note.'))
  await expect(app.page.getByText('2 entries in 1 release')).toBeVisible()
  await app.page.keyboard.type('ser there')
  await app.saved()

  app = await app.restart()
  await expect(cell(app, FIX, 0)).toHaveAccessibleName('Not applicable')
  await expect(app.page.getByRole('columnheader')).toHaveCount(3)
  const [table, triage] = [scratch.path('backports.md'), scratch.path('triage.jsonl')]
  await app.answerSave(table)
  await app.page.getByRole('button', { name: 'Export as Markdown' }).click()
  await expect(app.page.getByText(table)).toBeVisible()
  expect(readFileSync(table, 'utf8')).toContain('| Not applicable: No parser there | Merged |')
  await exportTriage(app, triage)
  expect(notesift('backports', folder, '--branches', '1.1', '--missing', '--triage', triage).status).toBe(0)
})

test('git confirms a merge in Duplicates, which the command line sees once it is stored', async ({
  launch,
  scratch,
}) => {
  const { folder, git, commit, write } = branched(scratch.folder())
  const original = commit('Guard the tokenizer (#12)')
  git('switch', '--quiet', 'release-1.0')
  commit(`Check the length (#15)\n\n(cherry picked from commit ${original})`)
  git('switch', '--quiet', 'main')
  const notes = (text) => ({
    'CHANGELOG.md': release('1.2.0', `${text} (#12)`) + release('1.0.1', 'Lengths are checked. (#15)'),
  })
  write(notes('Fixed a crash.'))
  const app = await launch({ folder })
  await app.menu('showDuplicates')
  const banner = app.page.getByText('settles 1 pair of notes')
  await expect(banner).toBeVisible()
  await app.menu('showChanges')
  await expect(app.page.getByTestId('found')).toHaveText('2 changes')
  write(notes('Fixed a stall.'))
  await expect(app.grid).toContainText('stall')

  await app.menu('showDuplicates')
  await expect(banner).toBeVisible()
  await app.page.keyboard.press('g')
  await expect(app.page.getByRole('dialog')).toContainText('one is a backport of the other')
  await app.page.getByRole('button', { name: 'Store 1 verdict' }).click()
  await expect(banner).toBeHidden()
  const triage = await exportTriage(app, scratch.path('triage.jsonl'))
  expect(notesift('scan', folder, '--triage', triage).stdout).toContain('2 entries in 1 change')
})
