import { readFileSync, renameSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, SAMPLE, test } from './app'
import { exportTriage } from './fixture/draft'
import { tableOf } from './fixture/table'
import { faultsWhenSmall } from './fixture/violations'

test('undo and redo survive a restart, and the history lists each action', async ({ launch, scratch }) => {
  let app = await launch({ folder: scratch.copy(SAMPLE) })
  let table = tableOf(app)
  await table.find('sqlite')
  await table.write('r', 'Wording', 'Fixed a **panic** in SQLite.')
  await table.write('c', 'Comment', 'Ask storage')
  await table.press('a', 'd', 'ControlOrMeta+z')
  await expect(table.current.getByRole('img', { name: 'Unreviewed' })).toBeVisible()
  await app.saved()

  app = await app.restart()
  table = tableOf(app)
  await expect(table.detail.locator('strong')).toHaveText('panic')
  await expect(table.detail).toContainText('Ask storage')
  await app.menu('redo')
  await expect(table.current.getByRole('img', { name: 'Drop' })).toBeVisible()

  await app.menu('showHistory')
  const steps = app.page.getByRole('dialog').getByRole('listitem')
  await expect(steps).toHaveText([/^Drop/, /^Require action/, /^Comment/, /^Reword/])
  await steps.last().getByRole('button', { name: 'Undo to here' }).click()
  await table.press('Escape')
  await expect(table.column('note')).toHaveText(/^Fixed a panic in the SQLite store/)
})

test('a key or a button does what it says, whichever control was used last', async ({ launch, scratch }) => {
  const app = await launch({
    folder: scratch.folder({ 'CHANGELOG.md': '## 1.0.0\n\n- Added a cache (#1)\n- Fixed a leak (#2)\n' }),
  })
  const { page } = app
  const { detail, press, rows } = tableOf(app)
  const [flag, kind] = [detail.getByRole('checkbox'), detail.getByRole('combobox')]
  const dropped = rows.getByRole('img', { name: 'Drop' })

  await flag.check()
  await press('ControlOrMeta+z')
  await expect(flag).not.toBeChecked()
  await kind.press('End')
  await expect(kind).toHaveValue('other')
  await expect(kind).toBeFocused()
  await press('ControlOrMeta+z')
  await expect(kind).toHaveValue('feature')

  // The options of a drop-down are drawn outside the page, where a test cannot click.
  await kind.dispatchEvent('pointerdown')
  await kind.selectOption('removal')
  await expect(app.grid).toBeFocused()

  // Both keys come in one task, and so before the palette's code is loaded.
  await app.grid.evaluate((grid) => {
    for (const key of ['t', 'd']) {
      grid.dispatchEvent(
        new KeyboardEvent('keydown', { key, code: `Key${key.toUpperCase()}`, bubbles: true }),
      )
    }
  })
  await expect(page.getByRole('combobox', { name: 'Commands' })).toBeFocused()
  await press('Escape')
  await expect(app.grid).toBeFocused()
  await expect(dropped).toHaveCount(0)

  await press('ControlOrMeta+a', 'd')
  await expect(dropped).toHaveCount(2)
  await press('u')
  await expect(dropped).toHaveCount(1)
  // The notice would fade by itself, so it is not waited for.
  expect(await page.getByRole('log').getByRole('button', { name: 'Undo' }).count()).toBe(0)
})

test('a note that is reworded in its file keeps its decision, marked; a deleted one is listed', async ({
  launch,
  scratch,
}) => {
  const folder = scratch.folder({ 'CHANGELOG.md': '## 1.0.0\n\n- Added a cache (#1)\n- Fixed a leak (#2)\n' })
  const app = await launch({ folder })
  const table = tableOf(app)
  await table.press('y', 'd', 'Home')
  writeFileSync(join(folder, 'CHANGELOG.md'), '## 1.0.0\n\n- Added a bounded cache (#1)\n')

  await expect(table.current).toContainText('Changed since review')
  await expect(table.detail.locator('ins')).toHaveText('bounded')
  await table.detail.getByRole('button', { name: 'Still right' }).click()
  await expect(table.column('note')).toHaveText('Added a bounded cache')
  await expect(table.current.getByRole('img', { name: 'Keep' })).toBeVisible()

  await app.page.getByRole('button', { name: '1 unmatched' }).click()
  await expect(app.page.getByRole('dialog')).toContainText('1.0.0: Fixed a leak')
  expect(await faultsWhenSmall(app)).toEqual([])
  const [about, triage] = await app.page
    .getByRole('dialog')
    .getByRole('columnheader')
    .evaluateAll((all) => all.map((each) => each.clientWidth))
  expect(triage, 'the room for a wording').toBeGreaterThan(about)
  // The button that opened the dialog goes with the last record, and the keys go back to the table.
  await app.page.getByRole('button', { name: 'Forget all' }).press('Enter')
  await table.press('Escape')
  await expect(app.grid).toBeFocused()
})

test('merging changes whose decisions disagree asks which stands', async ({ launch, scratch }) => {
  const app = await launch({ folder: scratch.copy(SAMPLE) })
  const table = tableOf(app)
  await table.find('pool', 2)
  await table.press('y', 'd', 'ControlOrMeta+a', 'm')
  await expect(table.rows).toContainText(['Conflict'])
  await expect(table.current.getByRole('img', { name: 'Unreviewed' })).toBeVisible()
  await table.detail.getByRole('button', { name: 'Choose keep' }).click()
  await expect(table.current.getByRole('img', { name: 'Keep' })).toBeVisible()
})

test('a moved folder is offered its triage', async ({ launch, scratch }) => {
  const folder = scratch.copy(SAMPLE)
  let app = await launch({ folder })
  await tableOf(app).find('sqlite')
  await tableOf(app).press('d')
  await app.saved()
  await app.quit()
  const moved = scratch.path('renamed')
  renameSync(folder, moved)

  app = await app.restart({ folder: moved })
  await app.page.getByRole('button', { name: 'Reconnect' }).click()
  await app.page.getByRole('button', { name: 'Import', exact: true }).click()
  await tableOf(app).find('sqlite status:drop')
})

test('triage travels to a second profile, where conflicts are settled by hand', async ({
  launch,
  scratch,
}) => {
  const folder = scratch.copy(SAMPLE)
  const file = scratch.path('triage.jsonl')
  const first = await launch({ folder })
  await tableOf(first).find('pool', 2)
  await tableOf(first).press('d', 'y')
  await exportTriage(first, file)
  expect(readFileSync(file, 'utf8')).not.toContain(folder)
  await first.quit()

  const second = await launch({ folder: scratch.copy(SAMPLE) })
  const { page } = second
  const table = tableOf(second)
  await table.find('pool', 2)
  await table.press('y')
  await second.answerOpen(file)
  await second.menu('importTriage')
  const dialog = page.getByRole('dialog')
  await expect(dialog).toContainText('1 field to update and 1 conflict to settle')
  await expect(dialog.getByRole('button', { name: 'Import' })).toBeDisabled()
  expect(await faultsWhenSmall(second)).toEqual([])
  await dialog.getByRole('radio', { name: 'Theirs: drop' }).check()
  await dialog.getByRole('button', { name: 'Import' }).click()
  await table.find('sqlite status:drop')
  await table.find('postgresql status:keep')

  await second.menu('importTriage')
  await expect(page.getByRole('log')).toContainText('Nothing to import')
  writeFileSync(file, readFileSync(file, 'utf8').replace('"keep"', '"kept"'))
  await second.menu('importTriage')
  await expect(page.getByRole('alert')).toContainText(/damaged at line \d: value/)
})
