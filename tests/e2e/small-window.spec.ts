import axe from 'axe-core'
import { bigMonorepo, packageName } from '../big-monorepo'
import { repositoryIn } from '../unit/support/git-repository'
import { expect, type RunningApp, test } from './app'
import { outOfReach } from './fixture/out-of-reach'
import { tableOf } from './fixture/table'
import { violations } from './fixture/violations'

/** No screen may need more presses of Tab than this to come round. One stop for each project would be too many. */
const MOST_STOPS = 100
const CHECKED_BY_AXE = [
  'files',
  'coverage',
  'write dialog',
  'project picker',
  'a row in full',
  'folded scope',
]

function repositoryOfPackages(folder: string) {
  const { commit, git } = repositoryIn(folder)
  commit('Release 2.1.0', bigMonorepo())
  git('tag', `${packageName(0)}@2.1.0`)
  const source = `packages/${packageName(0).split('/')[1]}/src/${'deeply-nested-folder/'.repeat(6)}pool.js`
  commit(`fix(${packageName(0)}): close the idle sockets of every pool (#4001)`, { [source]: '1\n' })
  return folder
}

/** Shows each screen by keyboard alone, and yields its name once it is there. */
async function* screens(app: RunningApp) {
  const { page } = app
  const { press, find, detail } = tableOf(app)
  const activate = (role, name) => page.getByRole(role, { name }).first().press('Space')
  async function* dialog(name, content) {
    await page.getByRole('dialog').locator(content).first().waitFor()
    yield name
    await press('Escape')
    await expect(page.getByRole('dialog')).toHaveCount(0)
  }

  await app.menu('showChanges')
  await find('kind:feature', 202)
  await activate('button', 'Save this filter as a view')
  await page.keyboard.insertText(packageName(0))
  await press('Enter')
  yield 'changes'
  await expect(app.grid.getByRole('columnheader')).toHaveText(['', 'Note', 'Project', 'Versions'])
  expect(await app.grid.evaluate((grid) => grid.scrollWidth - grid.clientWidth), 'sideways').toBe(0)
  await find('"ES module"')
  await detail.getByText('Announced 200 times').waitFor()
  yield 'a change in every package'
  await app.grid.press('v')
  yield* dialog('a row in full', 'dl')
  await app.searchbox.fill('project:@acme')
  await page.getByRole('listbox', { name: 'Completions' }).waitFor()
  yield 'completions'

  await app.menu('showDuplicates')
  await page.getByRole('region', { name: 'Suggestion' }).waitFor()
  yield 'suggestions'
  await page.getByRole('listbox', { name: 'Suggestions' }).press('b')
  await page.getByRole('slider').press('Home')
  yield* dialog('accept in bulk', '.accept-row')
  await press('m')
  await page.getByRole('region', { name: 'Automatic merge' }).waitFor()
  yield 'automatic merges'

  await app.menu('showCompare')
  await page.getByRole('treeitem').first().waitFor()
  yield 'compare'
  await app.menu('showBackports')
  await expect(page.locator('.matrix-summary')).toContainText(/holes?/)
  yield 'backports'

  await app.menu('showNotes')
  await page.getByRole('region', { name: 'Outline' }).press('n')
  yield 'the next release'
  await activate('button', 'Versions of 200 packages')
  await expect(page.getByRole('textbox', { name: /^Release / })).toHaveCount(200)
  expect(await page.evaluate(outOfReach)).toEqual([])
  await press('Space')
  await activate('button', 'Write to changelog…')
  yield* dialog('write dialog', '.file-diff')
  await activate('radio', /^Coverage/)
  await page.getByRole('listbox', { name: 'Work' }).waitFor()
  yield 'coverage'
  await activate('radio', /^Lint/)
  yield 'lint'
  await activate('radio', 'Settings')
  yield 'settings'

  await activate('button', 'New draft')
  await activate('button', /^Project: /)
  await page.getByRole('listbox', { name: 'Projects' }).waitFor()
  yield 'project picker'
  await page.getByPlaceholder('Find a project').fill('telemetry 008')
  await press('Enter')
  await expect(page.getByRole('button', { name: /^Project: / })).toHaveAttribute(
    'aria-label',
    `Project: ${packageName(8)}`,
  )
  await activate('button', /^Version: /)
  await page.getByPlaceholder('Find a version').fill('2.1.0')
  await press('Enter')
  await activate('button', 'Add the packages released with it')
  yield 'folded scope'
  await activate('button', 'And 199 others')
  await expect(page.getByRole('group', { name: /^Range / })).toHaveCount(200)
  expect(await page.locator('option').count()).toBeLessThan(200 * 5)
  expect(await page.evaluate(outOfReach)).toEqual([])
  await activate('button', 'Start draft')
  await page.getByRole('region', { name: 'Outline' }).press('n')
  yield 'an announcement of every package'

  await app.menu('showFiles')
  await page.getByRole('dialog').getByRole('row').nth(100).getByRole('button').last().focus()
  await expect(page.getByRole('textbox', { name: 'Find a file' })).toBeInViewport()
  await page.getByRole('textbox', { name: 'Find a file' }).fill('@acme-platform/telemetry')
  yield* dialog('files', 'tbody tr')
  await app.menu('showHistory')
  yield* dialog('history', 'li')
  await app.menu('showPalette')
  await expect(page.getByRole('group', { name: 'Go to' })).toHaveCount(1)
  yield* dialog('palette', '[role=option]')
  await app.menu('showChanges')
  await app.menu('showKeys')
  yield* dialog('keys', 'dt:text("Leave a value out")')
  await app.menu('closeFolder')
  const recent = page.getByRole('region', { name: 'Recent folders' })
  await expect(recent.getByText(app.options.folder)).toBeInViewport()
  yield 'welcome'
}

/** Runs in the page. Counts the stops of Tab, in the open dialog if there is one. */
function tabStops() {
  const all = (document.querySelector('[role=dialog]') ?? document).querySelectorAll<HTMLElement>('*')
  return [...all].filter((each) => each.tabIndex >= 0 && each.checkVisibility()).length
}

test('every view is within reach at 1024×700 with 200 projects and long names', async ({
  launch,
  scratch,
}) => {
  test.slow()
  const app = await launch({ folder: repositoryOfPackages(scratch.folder({}, packageName(0).split('/')[1])) })
  const { page } = app
  await app.resize(1024, 700)
  await page.evaluate(axe.source)
  for await (const screen of screens(app)) {
    expect.soft(await page.evaluate(outOfReach), screen).toEqual([])
    expect.soft(await page.evaluate(tabStops), screen).toBeLessThan(MOST_STOPS)
    if (!CHECKED_BY_AXE.includes(screen)) continue
    for (const colorScheme of ['dark', 'light'] as const) {
      await page.emulateMedia({ colorScheme })
      expect.soft(await violations(app), `${screen}, ${colorScheme}`).toEqual([])
    }
  }
})

test("no row covers the outline's focus ring", async ({ launch, scratch }) => {
  const app = await launch({ folder: scratch.folder(bigMonorepo(2)) })
  await app.menu('showNotes')
  const outline = app.page.getByRole('region', { name: 'Outline' })
  await outline.press('n')
  await expect(outline.locator('.outline-card')).toBeVisible()
  const { x, y, width } = await outline.boundingBox()
  const heading = await outline.locator('.outline-heading').first().boundingBox()
  const pixelAt = (top) =>
    app.page.screenshot({ clip: { x: Math.round(x + width) - 1, y: Math.round(top), width: 1, height: 1 } })
  const [besideTitle, besideHeading] = [await pixelAt(y + 5), await pixelAt(heading.y + 10)]
  expect(besideHeading).toEqual(besideTitle)
  await outline.blur()
  expect(await pixelAt(y + 5)).not.toEqual(besideTitle)
})
