import { once } from 'node:events'
import { readdirSync, readFileSync, rmSync, symlinkSync } from 'node:fs'
import { createServer } from 'node:http'
import { join } from 'node:path'
import { release } from '../unit/support/release-text'
import { test as base, expect, ROOT, type RunningApp } from './app'
import { request } from './bridge'

const CHANGELOG = release('1.0.0', 'Add a kettle.')
const refusal = (words: string) => ({ error: expect.stringContaining(words) })

/** A loopback server of the test's own, which is the only address that these tests name. */
const test = base.extend({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  server: async ({}, use) => {
    let connections = 0
    const server = createServer((_request, response) => response.end()).on('connection', () => connections++)
    await once(server.listen(0, '127.0.0.1'), 'listening')
    const url = `http://127.0.0.1:${server.address().port}`
    await use({
      url,
      /** The test's own request comes last, and shows that the server does count. */
      async expectNoVisitor() {
        await fetch(url)
        expect(connections).toBe(1)
      },
    })
    server.close().closeAllConnections()
  },
})

/** Replaces the system browser with a list of what it was asked to open. */
function recordOpenedLinks(app: RunningApp) {
  return app.electron.evaluateHandle(({ shell }) => {
    const urls = []
    shell.openExternal = async (url) => void urls.push(url)
    return urls
  })
}

test('hostile notes stay text, and a link opens only on a click, in the browser', async ({
  launch,
  scratch,
  server,
}) => {
  const note = [
    `Fix the kettle <img src="${server.url}/a" onerror="window.ran = true"> <script>window.ran = true</script>`,
    `<iframe src="${server.url}/b"></iframe> ![picture](${server.url}/c)`,
    `[script](javascript:window.ran=true) and see [the manual](${server.url}/manual) for more.`,
  ].join(' ')
  const app = await launch({ folder: scratch.folder({ 'CHANGELOG.md': release('1.0.0', note) }) })
  const opened = await recordOpenedLinks(app)
  await app.grid.getByText('Fix the kettle').click()
  await app.page.getByRole('link', { name: 'the manual' }).first().click()

  await expect.poll(() => opened.jsonValue()).toEqual([`${server.url}/manual`])
  await expect(
    app.page.locator('body :is(script, iframe, img[src^="http"], [onerror], [href^="javascript"])'),
  ).toHaveCount(0)
  expect(await app.page.evaluate(() => [window.ran, location.href])).toEqual([undefined, 'app://notesift/'])
  await server.expectNoVisitor()
})

test('nothing reaches the network, from the page or past its content policy', async ({ launch, server }) => {
  const app = await launch()
  const outcomes = await app.page.evaluate(async (url) => {
    const add = (tag, properties) =>
      document.head.appendChild(Object.assign(document.createElement(tag), properties))
    const fate = (target) =>
      new Promise((resolve) => {
        target.onload = target.onopen = () => resolve('loaded')
        target.onerror = () => resolve('blocked')
      })
    add('link', { rel: 'preconnect', href: url })
    add('iframe', { src: url })
    navigator.sendBeacon(url)
    return Promise.all([
      fetch(url, { mode: 'no-cors' }).catch(() => 'blocked'),
      fate(add('img', { src: url })),
      fate(add('script', { src: url })),
      fate(add('link', { rel: 'stylesheet', href: url })),
      fate(new WebSocket(url.replace('http', 'ws'))),
    ])
  }, server.url)
  expect(outcomes).toEqual(Array(5).fill('blocked'))

  const fromSession = await app.electron.evaluate(({ net, session }, url) => {
    session.defaultSession.preconnect({ url })
    return net.fetch(url).then(String, String)
  }, server.url)
  expect(fromSession).toContain('ERR_BLOCKED_BY_CLIENT')
  await app.quit()
  await server.expectNoVisitor()
})

test('a session of ordinary work asks for no address at all', async ({ launch, scratch, server }) => {
  const log = scratch.path('network.json')
  const app = await launch({
    folder: scratch.folder({ 'CHANGELOG.md': CHANGELOG }),
    switches: [`--log-net-log=${log}`],
  })
  await app.searchbox.pressSequentially('ketle mispelt ')
  // An attempt of the test's own shows that the log would have held the app's. Lifting the filter
  // lets it reach the last layer, the resolver.
  const outcome = await app.electron.evaluate(({ net, session }, url) => {
    session.defaultSession.webRequest.onBeforeRequest(null)
    return net.fetch(url).then(String, String)
  }, server.url)
  expect(outcome).toContain('ERR_NAME_NOT_RESOLVED')
  await app.quit()
  const { events } = JSON.parse(readFileSync(log, 'utf8'))
  const addresses = events.flatMap(({ params }) => params?.url ?? params?.host ?? params?.address ?? [])
  expect(new Set(addresses.map((address) => URL.parse(address)?.hostname ?? address))).toEqual(
    new Set(['127.0.0.1']),
  )
  await server.expectNoVisitor()
})

test('the page has no Node, inline script, new window, permission or way to leave', async ({
  launch,
  server,
}) => {
  const app = await launch()
  const found = await app.page.evaluate(async (url) => {
    document.head.append(Object.assign(document.createElement('script'), { text: 'window.ran = true' }))
    return {
      node: [typeof require, typeof process],
      bridge: Object.keys(window.notesift).sort(),
      ran: 'ran' in window,
      opened: window.open(url),
      notifications: await Notification.requestPermission(),
    }
  }, server.url)
  expect(found).toEqual({
    node: ['undefined', 'undefined'],
    bridge: ['on', 'openDropped', 'request'],
    ran: false,
    opened: null,
    notifications: 'denied',
  })

  const outcome = await app.electron.evaluate(async ({ BrowserWindow }, url) => {
    const [{ webContents }] = BrowserWindow.getAllWindows()
    const attempt = new Promise((resolve) => webContents.once('will-frame-navigate', resolve))
    await webContents.executeJavaScript(`location.href = ${JSON.stringify(url)}`)
    const { sandbox, contextIsolation } = webContents.getLastWebPreferences()
    return {
      prevented: (await attempt).defaultPrevented,
      url: webContents.getURL(),
      sandbox,
      contextIsolation,
    }
  }, server.url)
  expect(outcome).toEqual({ prevented: true, url: 'app://notesift/', sandbox: true, contextIsolation: true })
})

test('app:// serves the page and nothing beside it', async ({ launch }) => {
  const app = await launch()
  const urls = ['notesift/', 'notesift/../main/cli.js', 'notesift/..%2Fmain%2Fcli.js', 'other/index.html']
  const statuses = await app.electron.evaluate(
    ({ net }, urls) => Promise.all(urls.map(async (url) => (await net.fetch(`app://${url}`)).status)),
    urls,
  )
  expect(statuses).toEqual([200, 404, 404, 404])
})

test("the page reads only the open folder's changelogs", async ({ launch, scratch }) => {
  const outside = scratch.folder({ 'CHANGELOG.md': CHANGELOG })
  const folder = scratch.folder({ 'CHANGELOG.md': CHANGELOG, 'settings.ini': 'colour=green' })
  const app = await launch({ folder })
  expect(await request(app, 'file:lines', 'CHANGELOG.md', 2, 3)).toEqual(['', '- Add a kettle.'])
  for (const path of ['settings.ini', join(outside, 'CHANGELOG.md'), '../project/CHANGELOG.md']) {
    expect(await request(app, 'file:lines', path, 1, 3)).toEqual(refusal('not one of'))
    expect(await request(app, 'file:reveal', path)).toEqual(refusal('not one of'))
  }
  expect(await request(app, 'folder:open-recent', outside)).toEqual(refusal('not a recent folder'))
  expect(await request(app, 'folder:open-dropped', outside)).toEqual(refusal('may not name'))
  expect(await request(app, 'backup:write', outside, '')).toEqual(refusal('not the open folder'))
  expect(await request(app, 'backup:list', outside)).toEqual(refusal('not the open folder'))

  rmSync(join(folder, 'CHANGELOG.md'))
  symlinkSync(join(outside, 'CHANGELOG.md'), join(folder, 'CHANGELOG.md'))
  expect(await request(app, 'file:lines', 'CHANGELOG.md', 1, 3)).toEqual(refusal('CHANGELOG.md'))
})

test('calls with wrong arguments, or from another window, are refused', async ({ launch, scratch }) => {
  const app = await launch()
  const opened = await recordOpenedLinks(app)
  expect(await request(app, 'clipboard:write', { text: 1 })).toEqual(refusal('wrong arguments'))
  for (const url of [`file://${scratch.folder()}`, 'javascript:1', 'not a link']) {
    expect(await request(app, 'link:open', url)).toEqual(refusal('Only http and https'))
  }
  expect(await opened.jsonValue()).toEqual([])

  const answer = await app.electron.evaluate(
    async ({ BrowserWindow }, preload) => {
      const other = new BrowserWindow({ show: false, webPreferences: { preload } })
      await other.loadURL('data:text/html,other')
      return other.webContents.executeJavaScript(
        `notesift.request('app:info').catch((error) => error.message)`,
      )
    },
    join(ROOT, 'out/preload/index.cjs'),
  )
  expect(answer).toContain("not the app's page")
})

test('exports go only where a dialog chose, and over a changelog only when confirmed', async ({
  launch,
  scratch,
}) => {
  const folder = scratch.folder({ 'CHANGELOG.md': CHANGELOG })
  const changelog = join(folder, 'CHANGELOG.md')
  const app = await launch({ folder })

  const target = scratch.folder()
  await app.answerOpen(target)
  expect(await request(app, 'export:folder', [{ name: '../notes.md', text: 'Notes' }])).toBe(target)
  expect(readdirSync(target)).toEqual(['..-notes.md'])

  await app.answerSave(changelog)
  const asked = await app.answerMessage(0)
  expect(await request(app, 'export:file', { name: 'notes.md', text: 'Notes' })).toBeNull()
  expect(await asked()).toMatchObject([{ detail: expect.stringContaining('CHANGELOG.md') }])
  expect(readFileSync(changelog, 'utf8')).toBe(CHANGELOG)
  await app.answerMessage(1)
  expect(await request(app, 'export:file', { name: 'notes.md', text: 'Notes' })).toBe(changelog)
  expect(readFileSync(changelog, 'utf8')).toBe('Notes')
})
