import { distinct, distinctBy } from '@shared/base/collections'
import { readPending } from '@shared/fragments/tools'
import type { ParsedFile, PathSetting } from '@shared/model/file'
import { pathInside } from '../disk/inside'
import { discover, type Discovery } from './discover'
import { FolderRepository } from './repository'

export interface Survey extends Pick<Discovery, 'sources' | 'folders'> {
  /** The files that need no more reading: pending notes and their settings, and all that was skipped or refused. */
  readonly known: readonly ParsedFile[]
}

/**
 * Finds a folder's changelogs, and reads its pending notes. What a fragment means depends on other files, so
 * fragments are read afresh each time and never cached. Throws an `InputError` if the folder cannot be read.
 */
export async function survey(folder: string, settings: readonly PathSetting[]): Promise<Survey> {
  const found = discover(folder, settings)
  const { root, tree, projectFolders } = found.layout
  const excluded = new Set(settings.flatMap(({ path, included }) => (included === false ? path : [])))
  const repository = new FolderRepository(root, tree, (path) => excluded.has(path))
  // Where two sets of settings lead to one file, the nearer has the say, and it comes later.
  const pending = distinctBy((await readPending(repository, projectFolders)).reverse(), ({ path }) => path)
  const taken = new Set(pending.map(({ path }) => path))
  const visited = [...repository.visited].filter((place) => pathInside(root, place) !== null)
  return {
    sources: found.sources.filter(({ path }) => !taken.has(path)),
    known: [...found.unread.filter(({ path }) => !taken.has(path)), ...pending],
    folders: distinct([...found.folders, ...visited]),
  }
}
