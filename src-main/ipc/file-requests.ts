import { realpathSync } from 'node:fs'
import { join } from 'node:path'
import { type BrowserWindow, dialog, shell } from 'electron'
import { InputError } from '@shared/base/errors'
import { pathInside } from '../disk/inside'
import { cannotOpen } from '../disk/problems'
import type { Workspace } from '../workspace/workspace'
import type { HandlersOf } from './handle'

/** `\r\n`, `\r` or `\n`. */
const LINE_END = /\r\n?|\n/

export function fileRequests(window: BrowserWindow, workspace: Workspace): HandlersOf<'file'> {
  return {
    'file:choose': async () => {
      const folder = workspace.requireFolder()
      const { canceled, filePaths } = await dialog.showOpenDialog(window, {
        title: `Include a file from ${folder.name}`,
        defaultPath: folder.path,
        properties: ['openFile', 'showHiddenFiles'],
      })
      return canceled || !filePaths[0] ? null : resolveInside(folder.path, filePaths[0])
    },
    'file:lines': async (path, line, endLine) => {
      const folder = workspace.requireFolder().path
      if (workspace.statuses.get(path) !== 'read') throw notListed(path)
      const { decodeText, readText } = await import('../folder/read-text')
      // It may have become a link since it was read.
      const text = readText(join(folder, resolveInside(folder, join(folder, path))), decodeText)
      return text.split(LINE_END, Math.max(endLine, 0)).slice(Math.max(line - 1, 0))
    },
    'file:reveal': (path) => {
      const folder = workspace.requireFolder().path
      const location = join(folder, path)
      if (!workspace.statuses.has(path) || pathInside(folder, location) === null) throw notListed(path)
      shell.showItemInFolder(location)
    },
  }
}

function notListed(path: string): InputError {
  return new InputError(`${path} is not one of this folder's changelogs.`)
}

/** The relative path that `location` has in `folder` once links are resolved. */
function resolveInside(folder: string, location: string): string {
  let path: string | null
  try {
    path = pathInside(realpathSync.native(folder), realpathSync.native(location))
  } catch (error) {
    throw cannotOpen(location, error)
  }
  if (path === null) throw new InputError(`${location} lies outside the open folder.`)
  return path
}
