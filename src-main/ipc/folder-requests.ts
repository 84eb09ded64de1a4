import { type BrowserWindow, dialog } from 'electron'
import { InputError } from '@shared/base/errors'
import { copySample } from '../workspace/sample'
import type { Workspace } from '../workspace/workspace'
import { type HandlersOf, send } from './handle'

export function folderRequests(
  window: BrowserWindow,
  workspace: Workspace,
): Omit<HandlersOf<'folder'>, 'folder:missing'> {
  const contents = window.webContents
  return {
    'folder:subscribe': () => {
      workspace.subscribe((event) => send(contents, 'folder', event))
      return workspace.folder
    },
    'folder:choose': async () => {
      const { canceled, filePaths } = await dialog.showOpenDialog(window, {
        title: 'Open a folder of changelogs',
        defaultPath: workspace.folder?.path,
        properties: ['openDirectory'],
      })
      if (!canceled && filePaths[0]) workspace.open(filePaths[0])
    },
    'folder:recent': () => workspace.recent,
    'folder:open-recent': (path) => {
      if (!workspace.recent.some((folder) => folder.path === path))
        throw new InputError(`${path} is not a recent folder.`)
      workspace.open(path)
    },
    'folder:open-dropped': (path) => {
      if (path === '') throw new InputError('Drop a folder or a file from this computer.')
      workspace.open(path)
    },
    'folder:open-sample': () => workspace.open(copySample()),
    'folder:close': () => workspace.close(),
    'folder:shown': () => workspace.markShown(),
    'folder:configure': (settings) => workspace.configure(settings),
  }
}
