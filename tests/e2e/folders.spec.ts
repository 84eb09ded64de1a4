import { chmodSync, existsSync, renameSync, rmSync, symlinkSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { release } from '../unit/support/release-text'
import { expect, test } from './app'
import { request } from './bridge'
import { IS_ROOT } from './fixture/checkout'

const KETTLE = { 'CHANGELOG.md': release('1.0.0', 'Add a kettle.') }
const TEAPOT = { 'CHANGELOG.md': release('2.0.0', 'Add a teapot.') }

test('adding, saving, renaming and deleting files reach the table', async ({ launch, scratch }) => {
  const folder = scratch.folder({ 'CHANGELOG-1.0.md': release('1.0.0', 'Add a kettle.') })
  const { grid } = await launch({ folder })

  writeFileSync(join(folder, 'CHANGELOG-1.1.md'), release('1.1.0', 'Add a teapot.'))
  await expect(grid).toContainText('Add a teapot.')
  writeFileSync(join(folder, '.saving'), release('1.1.0', 'Add a tray.'))
  renameSync(join(folder, '.saving'), join(folder, 'CHANGELOG-1.1.md'))
  await expect(grid).toContainText('Add a tray.')
  await expect(grid).not.toContainText('Add a teapot.')
  renameSync(join(folder, 'CHANGELOG-1.1.md'), join(folder, 'CHANGELOG.md'))
  rmSync(join(folder, 'CHANGELOG-1.0.md'))
  await expect(grid).not.toContainText('Add a kettle.')
  await expect(grid.getByText('Add a tray.')).toHaveCount(1)
})

test('each file says why it was read or left, and can be overruled and reset', async ({
  launch,
  scratch,
}) => {
  const app = await launch({
    folder: scratch.folder({
      ...KETTLE,
      'CMakeLists.txt': 'project(kettle C)\n',
      'docs/history.md': KETTLE['CHANGELOG.md'],
      'examples/tea/changelog.yml': '2.0.0:\n  - Add a teapot.\n',
    }),
  })
  await app.menu('showFiles')
  const dialog = app.page.getByRole('dialog')
  const example = dialog.getByRole('row', { name: /^examples/ })
  await expect(dialog.getByRole('row', { name: /^CHANGELOG/ })).toContainText('named like a changelog')
  await expect(dialog.getByRole('row', { name: /^docs/ })).toContainText('It repeats CHANGELOG.md.')
  await example.getByRole('button', { name: /^Include/ }).click()
  await expect(example).toContainText('You included it.')
  await example.getByRole('button', { name: /^Reset/ }).click()
  await expect(example).toContainText('It is among examples.')
})

test('a large folder shows a saved file, with its earlier links, while it is linked again', async ({
  launch,
  scratch,
}) => {
  const notes = Array.from({ length: 1000 }, (_, number) => `Add the kettle${number} pot (#${number + 1})`)
  const added = 'Add a teapot (#5000)'
  const folder = scratch.folder({
    'CHANGELOG-1.0.md': release('1.0.1', ...notes, added) + release('1.0.0', 'Add a tray.'),
    'CHANGELOG-1.1.md': release('1.1.0', ...notes),
  })
  const app = await launch({ folder })
  const status = app.page.getByRole('status')
  await expect(status).toContainText(/2,002 entries.*1,002 changes/)

  const linking = await app.electron.evaluateHandle(({ BrowserWindow }) => {
    const { webContents } = BrowserWindow.getAllWindows()[0]
    const send = webContents.send.bind(webContents)
    let finish
    const finished = new Promise((resolve) => (finish = resolve))
    webContents.send = (channel, event) =>
      event.type === 'settled' ? finished.then(() => send(channel, event)) : send(channel, event)
    return { finish }
  })
  writeFileSync(join(folder, 'CHANGELOG-1.1.md'), release('1.1.0', added, ...notes))
  await expect(status).toContainText(/2,003 entries.*1,003 changes/)
  await expect(app.page.getByText('Finding duplicates…')).toBeVisible()

  await linking.evaluate(({ finish }) => finish())
  await expect(status).toContainText(/2,003 entries.*1,002 changes/)
  await expect(app.page.getByText('Finding duplicates…')).toBeHidden()
})

test('a folder that disappears is reported, and comes back by itself', async ({ launch, scratch }) => {
  const folder = scratch.folder(KETTLE)
  const { page, grid } = await launch({ folder })
  rmSync(folder, { recursive: true })
  await expect(page.getByText('it does not exist')).toBeVisible()
  renameSync(scratch.folder(TEAPOT), folder)
  await expect(grid).toContainText('Add a teapot.')
  await expect(page.getByText('it does not exist')).toBeHidden()
})

test('a missing, looping or empty folder says so and what to do', async ({ launch, scratch }) => {
  const app = await launch({ folder: scratch.path('absent'), wait: false })
  await expect(app.page.getByText(/absent: it does not exist\. Check the path/)).toBeVisible()

  const loop = scratch.path('loop')
  symlinkSync(loop, loop)
  await app.answerOpen(loop)
  await app.menu('openFolder')
  await expect(app.page.getByText(/leads back to itself/)).toBeVisible()

  await app.answerOpen(scratch.folder())
  await app.menu('openFolder')
  await expect(app.page.getByText(/No (changelogs|release notes)/i)).toBeVisible()
})

test('a folder without permission says so', async ({ launch, scratch }) => {
  test.skip(IS_ROOT || process.platform === 'win32', 'Permissions do not bind this user')
  const folder = scratch.folder()
  chmodSync(folder, 0)
  const { page } = await launch({ folder, wait: false })
  await expect(page.getByText(/permission is denied\. Check/)).toBeVisible()
  chmodSync(folder, 0o700)
})

test('a worker that dies is restarted, and one whose folder is left is ended', async ({
  launch,
  scratch,
}) => {
  const app = await launch()
  const workers = await app.electron.evaluateHandle(() => {
    const workers = []
    process.on('worker', (worker) => workers.push(worker))
    return workers
  })
  const folder = scratch.folder(KETTLE)
  await app.answerOpen(folder)
  await request(app, 'folder:choose')
  await expect(app.grid).toContainText('Add a kettle.')

  await workers.evaluate(([worker]) => worker.terminate())
  await expect(app.page.getByText(/reader stopped .* was restarted/).first()).toBeVisible()
  writeFileSync(join(folder, 'CHANGELOG.md'), release('1.0.0', 'Add a tray.'))
  await expect(app.grid).toContainText('Add a tray.')

  await app.answerOpen(scratch.folder(TEAPOT))
  await app.menu('openFolder')
  await expect(app.grid).toContainText('Add a teapot.')
  const alive = () => workers.evaluate((workers) => workers.map(({ threadId }) => threadId !== -1))
  await expect.poll(alive).toEqual([false, false, true])
})

test('a reloaded page is told the whole folder again', async ({ launch, scratch }) => {
  const app = await launch({ folder: scratch.folder(KETTLE) })
  await app.page.reload()
  await expect(app.grid).toContainText('Add a kettle.')
})

test('the sample opens as a copy in the profile', async ({ launch }) => {
  const app = await launch()
  await request(app, 'folder:open-sample')
  await expect(app.grid).toBeVisible()
  const copy = join(app.options.profile, 'sample')
  expect(await request(app, 'folder:recent')).toEqual([{ path: copy, name: 'sample' }])
  expect(existsSync(join(copy, 'CHANGELOG-1.9.md'))).toBe(true)
})

test('a changelog that gives no note is reported with its line', async ({ launch, scratch }) => {
  const story = 'The kettle got better in several ways.\n'.repeat(12)
  const app = await launch({ folder: scratch.folder({ ...KETTLE, 'cli/NEWS': story }) })
  await app.menu('showFiles')
  const dialog = app.page.getByRole('dialog')
  await dialog.getByText('1 message').click()
  await expect(dialog).toContainText('cli/NEWS:1 No release or note was recognised')
})
