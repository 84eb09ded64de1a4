import axe from 'axe-core'
import { expect, type RunningApp, test } from './app'
import { outOfReach } from './fixture/out-of-reach'
import { pickVersion } from './fixture/pick-version'
import { tableOf } from './fixture/table'
import { violations } from './fixture/violations'

/** A script that has names from the sample's notes. */
const USES = { 'run.sh': 'tidewheel --legacy-metrics --store-path=/srv\n' }

/** Shows each view, dialog and menu in turn, and yields its name once it is there. */
async function* screens(app: RunningApp, uses: string) {
  const { page } = app
  const table = tableOf(app)
  const choose = (name) => page.getByRole('radio', { name }).click()
  async function* overlay(name, role, open) {
    await open()
    await expect(page.getByRole(role).first()).toBeVisible()
    yield name
    await page.keyboard.press('Escape')
    await expect(page.getByRole(role)).toHaveCount(0)
  }
  async function* otherPanes(name) {
    for (const key of ['[', ']']) {
      await table.press(key)
      yield `${name}, with the pane of ${key} toggled`
      await table.press(key)
    }
  }
  const dialog = (name, open) => overlay(name, 'dialog', open)

  await page.getByRole('button', { name: 'Try the sample' }).waitFor()
  yield 'welcome'
  await app.menu('openSample')
  await expect(page.getByTestId('found')).toBeVisible()
  await app.ready()
  await app.grid.focus()
  await table.press('y', 'd', 'a', 'x', 'ArrowDown', 'ArrowRight')
  yield 'changes'
  yield* otherPanes('changes')
  yield* overlay('context menu', 'menu', () => table.rows.nth(3).click({ button: 'right' }))
  for (const id of ['showFiles', 'showHistory', 'showPalette', 'showKeys'] as const)
    yield* dialog(id, () => app.menu(id))
  yield* dialog('columns', () => page.getByRole('button', { name: 'Choose columns' }).click())
  await table.find('kind:bug', 0)
  yield 'a mistaken query'

  await app.menu('showDuplicates')
  await expect(page.getByRole('region', { name: 'Suggestion' })).toBeVisible()
  yield 'suggestions'
  yield* dialog('accept in bulk', () => table.press('b'))
  await table.press('m')
  await expect(page.getByRole('region', { name: 'Automatic merge' })).toBeVisible()
  yield 'automatic merges'

  await app.menu('showCompare')
  await expect(page.getByRole('treeitem').first()).toBeVisible()
  yield 'upgrade'
  yield* dialog('version picker', () => page.getByRole('button', { name: /^From: / }).click())
  await pickVersion(app, 'From', '1.9.0')
  await app.answerOpen(uses)
  await page.getByRole('button', { name: 'Find what I use…' }).click()
  await expect(page.getByRole('treeitem').first()).toContainText('Touches what you use')
  yield 'what I use'
  await choose('Names')
  await expect(page.getByRole('treeitem').first()).toContainText('In your files')
  yield 'names'
  // A narrow window starts without its detail pane.
  const toggleDetail = (await page.getByRole('complementary', { name: 'Detail' }).isVisible()) ? [] : [']']
  await table.press(...toggleDetail)
  yield* dialog('timeline', async () => {
    await page.locator('.name-link').first().click()
    await page.getByRole('list', { name: 'Timeline' }).waitFor()
  })
  await table.press(...toggleDetail)
  await choose('Side by side')
  yield 'side by side'

  await app.menu('showNotes')
  await page.getByRole('button', { name: 'Write to changelog…' }).click()
  await page.getByRole('dialog').getByText('CHANGELOG-1.11.md', { exact: true }).waitFor()
  yield 'write dialog'
  await page.keyboard.press('Escape')
  await page.getByRole('button', { name: 'New draft' }).click()
  await page.getByRole('button', { name: 'Start draft' }).waitFor()
  yield 'new draft'
  await page.getByRole('button', { name: 'Cancel' }).click()
  await expect(page.getByRole('region', { name: 'Outline' })).toBeVisible()
  await table.press('n')
  yield 'outline'
  yield* otherPanes('outline')
  await choose(/^Lint/)
  yield 'lint'
  await page.getByLabel('Closing punctuation').selectOption('always')
  yield* dialog('fixes', () => app.menu('fixStyle'))
  yield* dialog('find and replace', async () => {
    await app.menu('replace')
    await page.getByLabel('Find', { exact: true }).fill('the')
  })
  await choose('Settings')
  yield 'draft settings'

  await app.menu('showBackports')
  await page.getByRole('gridcell', { name: 'Missing' }).first().click()
  yield 'backports'
  await table.press('i')
  yield 'a cell that is not applicable'
  yield* otherPanes('backports')
  yield* dialog('branch picker', () => page.getByRole('button', { name: 'Branches' }).click())
}

for (const theme of ['light', 'dark'] as const) {
  test(`axe finds no violation on any screen of the ${theme} theme`, async ({ launch, scratch }) => {
    const app = await launch()
    await app.page.emulateMedia({ colorScheme: theme })
    await app.page.evaluate(axe.source)
    for await (const screen of screens(app, scratch.folder(USES)))
      expect.soft(await violations(app), screen).toEqual([])
  })
}

for (const zoom of [1, 2]) {
  test(`no control is cut off at 1024×700 and ${zoom * 100}% zoom`, async ({ launch, scratch }) => {
    const app = await launch()
    await app.resize(1024, 700)
    const window = await app.electron.browserWindow(app.page)
    await window.evaluate(({ webContents }, zoom) => webContents.setZoomFactor(zoom), zoom)
    await expect.poll(() => app.page.evaluate(() => innerWidth)).toBe(1024 / zoom)
    for await (const screen of screens(app, scratch.folder(USES)))
      expect.soft(await app.page.evaluate(outOfReach), screen).toEqual([])
  })
}
