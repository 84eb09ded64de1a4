import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { repositoryIn } from '../unit/support/git-repository'
import { expect, notesift, type RunningApp, test } from './app'
import { exportTriage, previewOf, startDraft } from './fixture/draft'

const panelOf = ({ page }: RunningApp) => page.getByRole('region', { name: 'Coverage' })

test('unnoted work gets a note, a link or an excuse, and then passes the gate', async ({
  launch,
  scratch,
}) => {
  const { folder, commit, git } = repositoryIn(scratch.folder())
  const first = '## 1.0.0\n\n- The first release. ([#1](https://example.com/acme/app/pull/1))\n'
  commit('Start', { 'CHANGELOG.md': first })
  git('tag', 'v1.0.0')
  commit('Rework the pool (#11)')
  commit('Keep the offset (#12)')
  commit('fix: close idle sockets (#13)', undefined, '--author=Dev <1+dev-one@users.noreply.github.com>')
  commit('Write the notes', { 'CHANGELOG.md': `## 1.1.0\n\n- Downloads resume. (#21)\n\n${first}` })
  const gate = (...options) => notesift('coverage', folder, '--release', '1.1.0', ...options)
  expect(gate()).toMatchObject({ status: 1, stdout: expect.stringContaining('fix: close idle sockets') })

  const app = await launch({ folder })
  const { page } = app
  const panel = panelOf(app)
  await startDraft(app)
  await page.getByRole('button', { name: 'In git: 1 routine, 3 need a look' }).click()
  await expect(panel).toContainText('No work was found for 1 note.')
  await expect(panel).toContainText('src/part-3.js')

  await page.keyboard.press('w')
  await expect(panel.getByRole('textbox', { name: 'Note' })).toHaveValue('Close idle sockets')
  await page.keyboard.type(' at shut')
  // A later release makes 1.1.0 a past one, whose check fails for want of a tag.
  const path = join(folder, 'CHANGELOG.md')
  const changelog = readFileSync(path, 'utf8')
  writeFileSync(path, `## 1.2.0\n\n- Uploads resume.\n\n${changelog}`)
  await expect(page.getByRole('radio', { name: 'Coverage', exact: true })).toBeVisible()
  await page.keyboard.type('down.')
  writeFileSync(path, changelog)
  await expect(page.getByRole('radio', { name: /^Coverage \(/ })).toBeVisible()
  await page.keyboard.press('Enter')
  await expect(previewOf(app)).toContainText(/Close idle sockets at shutdown\..*#13.*dev-one/)
  await page.keyboard.press('n')
  await page.keyboard.press('l')
  await page.getByRole('option', { name: 'Downloads resume.' }).click()
  await expect(page.getByRole('dialog')).toHaveCount(0)
  await page.keyboard.press('e')
  await expect(panel).toContainText('2 noted, 1 routine, 1 excused, none need a look')
  await app.menu('undo')
  await expect(panel).toContainText('1 needs a look')
  await app.menu('redo')

  const triage = await exportTriage(app, scratch.path('triage.jsonl'))
  expect(gate('--triage', triage).status).toBe(0)
  expect(notesift('export', folder, '--release', '1.1.0', '--triage', triage).stdout).toContain(
    'Close idle sockets at shutdown. ([#13](https://example.com/acme/app/pull/13)',
  )

  commit('Cap the log (#14)')
  await expect(panel.getByRole('option', { name: 'Cap the log' })).toBeVisible()
  git('tag', 'v1.1.0', 'HEAD~')
  await expect(panel).toContainText('v1.0.0..v1.1.0')
  await expect(panel).toContainText('none need a look')

  const chooseRange = async (since: string, until: string) => {
    await page.keyboard.press('r')
    await expect(page.getByRole('textbox', { name: 'Start after' })).toBeFocused()
    await page.getByRole('textbox', { name: 'Start after' }).fill(since)
    await page.getByRole('textbox', { name: 'End with' }).fill(until)
    await page.keyboard.press('Enter')
  }
  await chooseRange('v1.1.0', 'stable')
  await expect(panel).toContainText('There is no commit, branch or tag "stable"')
  git('branch', 'stable')
  await expect(panel.getByRole('listbox').getByRole('option')).toHaveText([/Cap the log/])
  git('branch', '--force', 'stable', 'v1.1.0')
  await expect(panel).toContainText('No commits')
  await page.reload()
  await page.getByRole('button', { name: 'In git: No commits' }).click()
  await chooseRange('', '')
  await expect(panel).toContainText('v1.0.0..v1.1.0')
})

test('a folder with no changelog starts its first draft from its commits', async ({ launch, scratch }) => {
  const folder = scratch.folder()
  let app = await launch({ folder })
  await app.page.getByRole('button', { name: 'Start a draft from git' }).click()
  await expect(panelOf(app)).toContainText('is not in a git repository')

  const { commit } = repositoryIn(folder)
  for (const subject of ['feat: add retries', 'fix: close idle sockets', 'chore: sort imports'])
    commit(subject)
  await app.page.getByRole('button', { name: 'Check again' }).click()
  await expect(panelOf(app)).toContainText('1 routine, 2 need a look')
  await app.page.keyboard.press('Shift+W')
  await expect(previewOf(app)).toContainText(/Add retries.*Close idle sockets/s)
  const bar = app.page.getByRole('region', { name: 'Next release' })
  await expect(bar).toContainText('Type its version here')
  await bar.getByRole('textbox').fill('0.1.0')
  await app.page.keyboard.press('Enter')
  await expect(app.page.getByRole('link', { name: 'Next release' })).toContainText('0.1.0, in a draft')
  await app.saved()

  app = await app.restart()
  await expect(app.page.getByRole('button', { name: 'In git: 2 noted, 1 routine' })).toBeVisible()
  const triage = await exportTriage(app, scratch.path('triage.jsonl'))
  expect(notesift('export', folder, '--release', '0.1.0', '--triage', triage).stdout).toContain('Add retries')

  await app.page.getByRole('button', { name: 'Write to changelog…' }).click()
  await app.page
    .getByRole('dialog')
    .getByRole('button', { name: /^Write/ })
    .click()
  await expect(app.page.getByText('In the changelog')).toBeVisible()
  expect(readFileSync(join(folder, 'CHANGELOG.md'), 'utf8')).toMatch(
    /0\.1\.0.*Add retries.*Close idle sockets/s,
  )
  await expect(previewOf(app).getByText('Add retries')).toHaveCount(1)
  expect(notesift('coverage', folder, '--release', '0.1.0').status).toBe(0)
})
