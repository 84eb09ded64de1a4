import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { POLISHED } from '../unit/shared/notes/house-style'
import { release } from '../unit/support/release-text'
import { expect, notesift, test } from './app'
import { exportTo, exportTriage, previewOf, startDraft } from './fixture/draft'

const NOTES = ['add the --out flag (#1)', 'fix max_size in the dial (#2)', 'remove the big lever (#3)']
const FILES = { 'CHANGELOG.md': release('2.0.0', ...NOTES) + POLISHED }

test('fixes are answered by key, spare a note that changes meanwhile, and are undone as one', async ({
  launch,
  scratch,
}) => {
  const folder = scratch.folder(FILES, 'relay')
  const app = await launch({ folder })
  const { page } = app
  await startDraft(app)
  await page.keyboard.press('ControlOrMeta+Shift+f')
  await expect(page.getByRole('option', { name: /not answered/ })).toHaveCount(3)
  // The lever is accepted, the flag is accepted without its tense, and the dial is skipped.
  for (const key of ['y', '2', 'y', 's']) await page.keyboard.press(key)
  writeFileSync(join(folder, 'CHANGELOG.md'), FILES['CHANGELOG.md'].replace('big lever', 'small lever'))
  await expect(page.getByRole('dialog').getByRole('alert')).toContainText('1 note changed')
  await page.keyboard.press('Escape')
  await expect(previewOf(app)).toContainText('Add the --out flag.')
  await expect(previewOf(app)).toContainText('fix max_size in the dial')
  await expect(previewOf(app)).toContainText('remove the small lever')
  await app.menu('undo')
  await expect(previewOf(app)).toContainText('add the --out flag')

  await app.menu('fixStyle')
  await expect(page.getByRole('dialog').getByRole('listbox')).toBeFocused()
  await page.keyboard.press('ControlOrMeta+Enter')
  const text = await exportTo(app, scratch.path('notes.md'))
  expect(text).toContain('Fixed `max_size` in the dial.')
  expect(notesift('export', folder, '--release', '2.0.0', '--fix').stdout).toBe(text)
})

test('each answer survives a kill, and export --fix leaves what was skipped', async ({ launch, scratch }) => {
  const folder = scratch.folder(FILES, 'relay')
  let app = await launch({ folder })
  await startDraft(app)
  await app.menu('fixStyle')
  await expect(app.page.getByRole('option', { name: /not answered/ })).toHaveCount(3)
  // The lever is accepted, the flag is skipped, and the dial only loses its tense.
  for (const key of ['y', 's', '2']) await app.page.keyboard.press(key)
  await expect(app.page.getByRole('dialog').getByRole('checkbox', { checked: false })).toHaveCount(1)
  await app.saved()
  await app.kill()
  app = await app.restart()
  await app.menu('showNotes')
  await expect(previewOf(app)).toContainText('Removed the big lever.')

  const triage = await exportTriage(app, scratch.path('triage.jsonl'))
  const { stdout } = notesift('export', folder, '--release', '2.0.0', '--triage', triage, '--fix')
  expect(stdout).toMatch(/- add the --out flag .*- Fix `max_size` in the dial\./s)
  await app.menu('fixStyle')
  await expect(app.page.getByRole('option', { name: /^skipped/ })).toContainText('--out')
  await expect(app.page.getByRole('option', { selected: true })).toContainText('dial')
  await app.page.keyboard.press('ControlOrMeta+Enter')
  expect(await exportTo(app, scratch.path('notes.md'))).toBe(stdout)

  await app.menu('undo')
  await app.menu('undo')
  await expect(previewOf(app)).toContainText('remove the big lever')
  await app.menu('fixStyle')
  await expect(app.page.getByRole('option', { name: /not answered/ })).toHaveCount(3)

  // Undo over the open dialog takes back its answers.
  await app.page.keyboard.press('y')
  await expect(app.page.getByRole('option', { name: /not answered/ })).toHaveCount(2)
  await app.menu('undo')
  await expect(app.page.getByRole('dialog')).toBeHidden()
  await expect(previewOf(app)).toContainText('remove the big lever')
})

test('accepted fixes are kept when the window or the folder closes over the dialog', async ({
  launch,
  scratch,
}) => {
  let app = await launch({ folder: scratch.folder(FILES, 'relay') })
  const accept = async (total) => {
    await app.menu('fixStyle')
    await expect(app.page.getByRole('option', { name: /not answered/ })).toHaveCount(total)
    await app.page.keyboard.press('y')
    await expect(app.page.getByRole('option', { name: /not answered/ })).toHaveCount(total - 1)
  }
  await startDraft(app)
  await app.saved()
  await accept(3)
  app = await app.restart()
  await expect(previewOf(app)).toContainText('Removed the big lever.')

  await accept(2)
  await app.electron.evaluate(
    ({ app }, folder) => app.emit('open-file', { preventDefault() {} }, folder),
    scratch.folder(),
  )
  await expect(app.page.getByText('No changelogs in this folder')).toBeVisible()
  app = await app.restart()
  await expect(previewOf(app)).toContainText('Added the --out flag.')
})

test('find and replace previews, leaves what is unticked, and is undone as one', async ({
  launch,
  scratch,
}) => {
  const app = await launch({ folder: scratch.folder(FILES, 'relay') })
  const { page } = app
  await startDraft(app)
  await app.menu('replace')
  await expect(page.getByLabel('Find', { exact: true })).toBeFocused()
  await page.keyboard.type('THE\n')
  await page.keyboard.press('Tab')
  await page.keyboard.type('$1')
  await expect(page.getByText('Found 3 occurrences')).toBeVisible()
  await page.getByRole('checkbox', { name: /dial/ }).uncheck()
  await page.keyboard.press('ControlOrMeta+Enter')
  await expect(previewOf(app)).toContainText(/remove \$1 big lever.*add \$1 --out flag.*in the dial/s)
  await app.menu('undo')
  await expect(previewOf(app)).not.toContainText('$1')
})

test('export --fix goes with --into and --dry-run, and a second run has nothing to write', ({ scratch }) => {
  const before = release('Unreleased', ...NOTES) + POLISHED
  const folder = scratch.folder({ 'CHANGELOG.md': before }, 'relay')
  const run = (...flags) => notesift('export', folder, '--release', '2.0.0', '--fix', '--into', ...flags)
  const text = () => readFileSync(join(folder, 'CHANGELOG.md'), 'utf8')
  expect(run('--dry-run').stdout).toContain('+- Added the `--out` flag. (#1)')
  expect(text()).toBe(before)
  expect(run().stderr).toContain('Fixed the style of 3 notes.')
  expect(text()).toContain('- Removed the big lever. (#3)\n')
  expect(run().stderr).toContain('Nothing to write')
})
