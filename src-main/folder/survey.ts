import { distinct, distinctBy } from '@shared/base/collections'
import { InputError } from '@shared/base/errors'
import { readPending } from '@shared/fragments/tools'
import type { ParsedFile, PathSetting } from '@shared/model/file'
import { pathInside } from '../disk/inside'
import { discover, type Discovery, type Source } from './discover'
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
  const listed = new Set([...taken, ...found.sources.map(({ path }) => path), ...excluded])
  const named = namedChangelogs(pending, repository).filter(({ path }) => !listed.has(path))
  for (const { path } of named) taken.add(path)
  const visited = [...repository.visited].filter((place) => pathInside(root, place) !== null)
  return {
    sources: [...found.sources.filter(({ path }) => !taken.has(path)), ...named],
    known: [...found.unread.filter(({ path }) => !taken.has(path)), ...pending],
    folders: distinct([...found.folders, ...visited]),
  }
}

/** The changelogs that tools write, which are read whatever they are called. */
function namedChangelogs(pending: readonly ParsedFile[], repository: FolderRepository): Source[] {
  const paths = pending.flatMap(({ setup }) => setup?.targets.map(({ changelog }) => changelog) ?? [])
  return distinct(paths).flatMap((path) => {
    try {
      const location = repository.locate(path)
      return location === null ? [] : { path, location, expected: true, claim: 'name' as const }
    } catch (error) {
      // Discovery has listed a link that leads out of the folder.
      if (error instanceof InputError) return []
      throw error
    }
  })
}
