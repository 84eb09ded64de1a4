import { type BrowserWindow, Menu, type MenuItemConstructorOptions as Item } from 'electron'
import { MENU_COMMANDS, type MenuCommand, type MenuCommandId } from '@shared/menu'
import { send } from '../ipc/handle'
import { DEV_SERVER } from '../page/page'
import type { Workspace } from '../workspace/workspace'

const SEPARATOR: Item = { type: 'separator' }
const isMac = process.platform === 'darwin'

export function installMenus(window: BrowserWindow, workspace: Workspace): void {
  const install = (): void => Menu.setApplicationMenu(Menu.buildFromTemplate(menuBar(window, workspace)))
  install()
  workspace.on('switched', install)

  // Where the page shows a menu of its own, this event does not fire.
  window.webContents.on('context-menu', (_event, { isEditable, selectionText, editFlags }) => {
    const copy: Item = { role: 'copy', enabled: editFlags.canCopy }
    const editing: Item[] = [
      { role: 'undo', enabled: editFlags.canUndo },
      { role: 'redo', enabled: editFlags.canRedo },
      SEPARATOR,
      { role: 'cut', enabled: editFlags.canCut },
      copy,
      { role: 'paste', enabled: editFlags.canPaste },
      { role: 'selectAll' },
    ]
    if (isEditable || selectionText) Menu.buildFromTemplate(isEditable ? editing : [copy]).popup({ window })
  })
}

function menuBar(window: BrowserWindow, workspace: Workspace): Item[] {
  const command = (id: MenuCommandId): Item => commandItem(window, id)
  const inFolder = (id: MenuCommandId): Item => ({ ...command(id), enabled: workspace.folder !== null })
  const recent = workspace.recent.map(({ path }): Item => {
    return { label: path.replaceAll('&', '&&'), click: () => workspace.open(path) }
  })

  const file: Item[] = [
    command('openFolder'),
    { label: 'Open recent', submenu: recent, enabled: recent.length > 0 },
    command('openSample'),
    inFolder('closeFolder'),
    SEPARATOR,
    ...(['importTriage', 'exportTriage', 'importMaps'] as const).map(inFolder),
    SEPARATOR,
    { role: isMac ? 'close' : 'quit' },
  ]
  const edit: Item[] = [
    command('undo'),
    command('redo'),
    SEPARATOR,
    ...(['cut', 'copy', 'paste', 'selectAll'] as const).map((role) => ({ role, registerAccelerator: false })),
    SEPARATOR,
    ...(['find', 'replace', 'fixStyle'] as const).map(inFolder),
  ]
  const view: Item[] = [
    ...(['showChanges', 'showDuplicates', 'showCompare', 'showNotes', 'showBackports'] as const).map(
      inFolder,
    ),
    SEPARATOR,
    inFolder('toggleOverview'),
    inFolder('showFiles'),
    inFolder('showHistory'),
    command('showPalette'),
    SEPARATOR,
    { role: 'resetZoom' },
    { role: 'zoomIn' },
    // The plus sign needs Shift on most keyboards, and people press its key without.
    { role: 'zoomIn', accelerator: 'CmdOrCtrl+=', visible: false },
    { role: 'zoomOut' },
    { role: 'togglefullscreen' },
    ...(DEV_SERVER ? [{ role: 'toggleDevTools' } as const] : []),
  ]
  const help: Item[] = isMac ? [command('showKeys')] : [command('showKeys'), { role: 'about' }]

  const common: Item[] = [
    { label: '&File', submenu: file },
    { label: '&Edit', submenu: edit },
    { label: '&View', submenu: view },
  ]
  const helpMenu: Item = { label: '&Help', role: 'help', submenu: help }
  return isMac ? [{ role: 'appMenu' }, ...common, { role: 'windowMenu' }, helpMenu] : [...common, helpMenu]
}

function commandItem({ webContents }: BrowserWindow, id: MenuCommandId): Item {
  const { label, keys }: MenuCommand = MENU_COMMANDS[id]
  return {
    id,
    label,
    accelerator: keys?.replace('$mod', 'CmdOrCtrl'),
    registerAccelerator: false,
    click: (_item, _window, { triggeredByAccelerator }) => {
      // macOS registers keys regardless, and sends here those that the page passed over: a text field's.
      if (triggeredByAccelerator && (id === 'undo' || id === 'redo')) webContents[id]()
      else send(webContents, 'menu', id)
    },
  }
}
