import { execFile } from 'node:child_process'
import { writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { promisify } from 'node:util'
import { MENU_COMMANDS } from '@shared/menu'
import { release } from '../unit/support/release-text'
import { expect, type RunningApp, test } from './app'
import { request } from './bridge'
import { COMMAND_LINE } from './fixture/checkout'

const KETTLE = { 'CHANGELOG.md': release('1.0.0', 'Add a kettle.') }

const nativeWindow = (app: RunningApp) => app.electron.browserWindow(app.page)

test('a second launch hands its folder to the first, and ends', async ({ launch, scratch }) => {
  const first = scratch.folder(KETTLE)
  const app = await launch({ folder: first })
  const second = scratch.folder({ NEWS: release('2.0.0', 'Add a teapot.') }, 'second')
  const args = [COMMAND_LINE, 'second', '--user-data-dir', app.options.profile]
  await promisify(execFile)(process.execPath, args, { cwd: dirname(second) })

  await expect(app.grid).toContainText('Add a teapot.')
  expect(app.electron.windows()).toHaveLength(1)
  expect(await request(app, 'folder:recent')).toMatchObject([{ path: second }, { path: first }])
})

test("the window's size and folder come back, but a closed folder stays closed", async ({
  launch,
  scratch,
}) => {
  let app = await launch({ folder: scratch.folder(KETTLE) })
  await app.resize(1100, 740)
  const size = await (await nativeWindow(app)).evaluate((window) => window.getSize())

  app = await app.restart({ folder: undefined })
  await expect(app.grid).toContainText('Add a kettle.')
  expect(await (await nativeWindow(app)).evaluate((window) => window.getSize())).toEqual(size)

  await request(app, 'folder:close')
  app = await app.restart()
  expect(await request(app, 'folder:subscribe')).toBeNull()
})

test('damaged window settings do not stop the launch', async ({ launch, scratch }) => {
  const profile = scratch.folder()
  writeFileSync(join(profile, 'window.json'), '{"bounds":{"x":"left"},"recentFolders":7,"lastFolder":[]}')
  const app = await launch({ profile, folder: scratch.folder(KETTLE) })
  await expect(app.grid).toContainText('Add a kettle.')
})

test('the menus offer every command, and leave its keys to the page', async ({ launch }) => {
  const app = await launch()
  const ids = Object.keys(MENU_COMMANDS)
  const items = await app.electron.evaluate(({ Menu }, ids) => {
    const items = ids.map((id) => Menu.getApplicationMenu().getMenuItemById(id))
    return items.map(({ label, registerAccelerator }) => ({ label, registerAccelerator }))
  }, ids)
  expect(items).toEqual(ids.map((id) => ({ label: MENU_COMMANDS[id].label, registerAccelerator: false })))
})

test("the window's background follows the theme", async ({ launch }) => {
  const app = await launch()
  const window = await nativeWindow(app)
  for (const [theme, colour] of Object.entries({ dark: '#17181C', light: '#FFFFFF' })) {
    await app.electron.evaluate(({ nativeTheme }, theme) => void (nativeTheme.themeSource = theme), theme)
    await expect.poll(() => window.evaluate((window) => window.getBackgroundColor())).toBe(colour)
  }
})

test('a dropped file opens its folder, and one that the page made up does not', async ({
  launch,
  scratch,
}) => {
  const { page, grid } = await launch()
  const forged = () =>
    window.notesift.openDropped(new File([], 'CHANGELOG.md')).catch((error) => error.message)
  expect(await page.evaluate(forged)).toContain('Drop a folder')

  const input = await page.evaluateHandle(() =>
    document.body.appendChild(Object.assign(document.createElement('input'), { type: 'file' })),
  )
  await input.setInputFiles(join(scratch.folder(KETTLE), 'CHANGELOG.md'))
  await input.evaluate(({ files }) => window.notesift.openDropped(files[0]))
  await expect(grid).toContainText('Add a kettle.')
})

test('a text field keeps its own cut, paste, undo and context menu', async ({ launch, scratch }) => {
  const app = await launch({ folder: scratch.folder(KETTLE) })
  await app.searchbox.pressSequentially('kettle')
  for (const key of ['a', 'x', 'v', 'v']) await app.searchbox.press(`ControlOrMeta+${key}`)
  await expect(app.searchbox).toHaveValue('kettlekettle')
  await app.searchbox.press('ControlOrMeta+z')
  await expect(app.searchbox).toHaveValue('kettle')

  const roles = await app.electron.evaluateHandle(({ Menu }) => {
    const roles = []
    Menu.prototype.popup = function () {
      roles.push(...this.items.map(({ role }) => role))
    }
    return roles
  })
  await app.searchbox.click({ button: 'right' })
  await expect.poll(() => roles.jsonValue()).toEqual(expect.arrayContaining(['cut', 'copy', 'paste']))
})
