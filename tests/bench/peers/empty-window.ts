// The least that an Electron app can do. Its one cell lets the same probe time it as times Notesift.
import { app, BrowserWindow, Menu } from 'electron'

const PAGE = '<main aria-busy="false"><div role="grid"><div role="gridcell">Empty</div></div></main>'

Menu.setApplicationMenu(null)
void app.whenReady().then(() => {
  const window = new BrowserWindow({ webPreferences: { spellcheck: false } })
  void window.loadURL(`data:text/html,${PAGE}`)
})
