import { join } from 'node:path'
import { app, type BrowserWindow, Menu } from 'electron'
import { answerRequests } from './ipc/requests'
import { lockDown } from './page/lockdown'
import { registerScheme, servePage } from './page/page'
import { createWindow } from './window/create-window'
import { installMenus } from './window/menus'
import { Backups } from './workspace/backups'
import { preferences } from './workspace/preferences'
import { trimTornWrites } from './workspace/torn-writes'
import { Workspace } from './workspace/workspace'

/** What a second launch hands to the first. */
interface Handover {
  readonly folder: string | null
}

/** Opens the window on `folder`, else on the last one, unless this profile has a window already. */
export function start(folder: string | null): void {
  // Two processes cannot share a profile's database.
  if (!app.requestSingleInstanceLock({ folder } satisfies Handover)) return app.quit()

  // The worker reads while Chromium starts.
  const workspace = new Workspace()
  const firstFolder = folder ?? preferences().lastFolder
  if (firstFolder !== null) workspace.open(firstFolder)

  trimTornWrites(app.getPath('sessionData'))
  registerScheme()
  lockDown()
  // The app installs its own menus, so Electron need not build its default ones first.
  Menu.setApplicationMenu(null)

  const backups = new Backups(join(app.getPath('userData'), 'backups'))
  const opening = app.whenReady().then(() => openWindow(workspace, backups))
  const handOver = (path: string | null): void => {
    if (path !== null) workspace.open(path)
    void opening.then(bringForward)
  }
  app.on('second-instance', (_event, _argv, _cwd, handover) => handOver((handover as Handover).folder))
  app.on('open-file', (event, path) => {
    event.preventDefault()
    handOver(path)
  })
  app.once('will-quit', (event) => {
    event.preventDefault()
    void backups.flush().then(() => setImmediate(() => app.quit()))
  })
}

function openWindow(workspace: Workspace, backups: Backups): BrowserWindow {
  servePage()
  const window = createWindow()
  answerRequests(window, workspace, backups)
  installMenus(window, workspace)
  // Network drives and exhausted watches send no events.
  window.on('focus', () => workspace.refresh())
  return window
}

function bringForward(window: BrowserWindow): void {
  if (window.isDestroyed()) return
  if (window.isMinimized()) window.restore()
  window.focus()
}
