// Loaded ahead of the app in Electron's main process. It answers the benchmark over Node's own
// channel, so that no debugger is attached to slow the launch or hold on to memory.
import type { FolderEvent } from '@shared/ipc'
import { app, type BrowserWindow, session, type WebContents } from 'electron'
import { join } from 'node:path'
import { collectGarbage } from './collect-garbage'

/** Where Electron runs preloads. */
const PRELOAD_WORLD = 999
const SIZE = [1440, 900] as const

// The app must not take `-r` and this file for its own arguments.
process.argv.splice(1, 2)

app.once('ready', () => {
  const filePath = join(import.meta.dirname, 'page-probe.cjs')
  session.defaultSession.registerPreloadScript({ type: 'frame', filePath })
})

let filesSent: string[] = []

const page = new Promise<WebContents>((resolve) => {
  app.once('browser-window-created', (_event, window: BrowserWindow) => {
    const contents = window.webContents
    window.setSize(...SIZE)
    const send = contents.send.bind(contents)
    contents.send = (channel, event: FolderEvent) => {
      if (event.type === 'file') filesSent.push(event.path)
      send(channel, event)
    }
    contents.once('dom-ready', () => resolve(contents))
  })
})

const probe = {
  async inPage(method: string, args: unknown[]) {
    const code = `probe.${method}(...${JSON.stringify(args)})`
    return (await page).executeJavaScriptInIsolatedWorld(PRELOAD_WORLD, [{ code }])
  },
  async input(events: Parameters<WebContents['sendInputEvent']>[0][]) {
    const contents = await page
    contents.focus()
    for (const event of events) contents.sendInputEvent(event)
  },
  /** Of all the app's processes together. */
  usage() {
    const processes = app.getAppMetrics()
    return {
      cpuSeconds: processes.reduce((sum, { cpu }) => sum + cpu.cumulativeCPUUsage, 0),
      megabytes: processes.reduce((sum, { memory }) => sum + (memory.workingSetSize * 1024) / 1e6, 0),
    }
  },
  collectGarbage: async () => collectGarbage(await page),
  /** The paths of the parsed files that the window was sent since the last call. */
  takeFilesSent() {
    const taken = filesSent
    filesSent = []
    return taken
  },
  /** As when a folder is dropped on the app's icon. */
  open: (folder: string) => void app.emit('open-file', { preventDefault() {} }, folder),
  quit: () => void setImmediate(() => app.quit()),
}

export type MainProbe = typeof probe

process.on('message', async ({ id, method, args }) => {
  try {
    process.send({ id, value: await probe[method](...args) })
  } catch (error) {
    process.send({ id, error: String(error) })
  }
})
