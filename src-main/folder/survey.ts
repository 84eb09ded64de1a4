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

/** What the tools that are set up in one folder gave, and the absolute paths of the files that they read for it. */
interface ToolReading {
  readonly files: readonly ParsedFile[]
  readonly opened: ReadonlySet<string>
}

/** Finds a folder's changelogs, and reads its pending notes. Throws an `InputError` if the folder cannot be read. */
export async function survey(folder: string, settings: readonly PathSetting[]): Promise<Survey> {
  return new Surveyor(discover(folder, settings), settings).survey()
}

/**
 * Adds the pending notes to what was discovered. What a fragment means depends on other files, so fragments are never
 * cached: a tool's are all read again once any file that it read has been saved.
 */
export class Surveyor {
  private readonly excluded: ReadonlySet<string>
  private readonly repository: FolderRepository
  /** By the folder in which the tools are set up. */
  private readonly readings = new Map<string, ToolReading>()
  private last: Survey | undefined

  constructor(
    private readonly found: Discovery,
    settings: readonly PathSetting[],
  ) {
    const { root, tree } = found.layout
    this.excluded = new Set(settings.flatMap(({ path, included }) => (included === false ? path : [])))
    this.repository = new FolderRepository(root, tree, (path) => this.excluded.has(path))
  }

  /** `saved` holds the absolute paths of the files whose text may have changed since the last call. */
  async survey(saved: readonly string[] = []): Promise<Survey> {
    const stale = this.last
      ? [...this.readings].flatMap(([folder, { opened }]) =>
          saved.some((each) => opened.has(each)) ? folder : [],
        )
      : this.found.layout.projectFolders
    if (this.last && stale.length === 0) return this.last
    for (const folder of stale) {
      const files = await readPending(this.repository, [folder])
      const opened = this.repository.opened.splice(0)
      if (files.length + opened.length > 0) this.readings.set(folder, { files, opened: new Set(opened) })
    }
    const files = [...this.readings.values()].flatMap(({ files }) => files)
    return (this.last = withPending(this.found, files, this.repository, this.excluded))
  }
}

function withPending(
  found: Discovery,
  files: readonly ParsedFile[],
  repository: FolderRepository,
  excluded: ReadonlySet<string>,
): Survey {
  // Where two sets of settings lead to one file, the nearer has the say, and it comes later.
  const pending = distinctBy(files.toReversed(), ({ path }) => path)
  const taken = new Set(pending.map(({ path }) => path))
  const listed = new Set([...taken, ...found.sources.map(({ path }) => path), ...excluded])
  const named = namedChangelogs(pending, repository).filter(({ path }) => !listed.has(path))
  for (const { path } of named) taken.add(path)
  const visited = [...repository.visited].filter((place) => pathInside(found.layout.root, place) !== null)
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
