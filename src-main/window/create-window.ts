import { join } from 'node:path'
import { BrowserWindow, dialog, nativeTheme, screen } from 'electron'
import { PACKAGE_ROOT } from '../disk/package-root'
import { PAGE_ORIGIN } from '../page/page'
import { preferences, remember } from '../workspace/preferences'
import { placeWindow } from './placement'

/** The page's own, so that nothing flashes before it paints or while it is resized. */
const background = (): string => (nativeTheme.shouldUseDarkColors ? '#17181c' : '#ffffff')

export function createWindow(): BrowserWindow {
  const { bounds, maximized } = preferences()
  const display = bounds ? screen.getDisplayMatching(bounds) : screen.getPrimaryDisplay()
  const window = new BrowserWindow({
    ...placeWindow(bounds, display.workArea),
    backgroundColor: background(),
    // A packaged app's own icon serves on macOS and Windows, but Linux asks the window. A large one delays it.
    icon: join(PACKAGE_ROOT, 'resources', 'window-icon.png'),
    webPreferences: {
      preload: join(PACKAGE_ROOT, 'out', 'preload', 'index.cjs'),
      sandbox: true,
      contextIsolation: true,
      spellcheck: false,
    },
  })
  void window.loadURL(`${PAGE_ORIGIN}/`)
  if (maximized) window.maximize()

  const repaint = (): void => window.setBackgroundColor(background())
  nativeTheme.on('updated', repaint)
  window.on('closed', () => nativeTheme.off('updated', repaint))
  window.on('close', () => remember({ bounds: window.getNormalBounds(), maximized: window.isMaximized() }))
  window.webContents.on('render-process-gone', (_event, { reason }) => {
    if (reason !== 'clean-exit') void offerReload(window, reason)
  })
  return window
}

async function offerReload(window: BrowserWindow, reason: string): Promise<void> {
  const { response } = await dialog.showMessageBox(window, {
    type: 'error',
    message: `The window stopped working (${reason}).`,
    detail: 'Triage that was shown as saved is safe.',
    buttons: ['Reload', 'Quit'],
    cancelId: 1,
  })
  if (response === 0) window.reload()
  else window.close()
}
