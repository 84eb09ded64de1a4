import { realpathSync, statSync } from 'node:fs'
import { basename, dirname, resolve } from 'node:path'
import type { Folder } from '@shared/ipc'

export function folderAt(path: string): Folder {
  return { path, name: basename(path) || path }
}

/** The folder that `path` is, or else is in, under one name however it was reached. */
export function locateFolder(path: string): Folder {
  try {
    return folderAt(realpathSync.native(statSync(path).isDirectory() ? path : dirname(path)))
  } catch {
    // Reading it will say what is wrong.
    return folderAt(resolve(path))
  }
}
