import { realpathSync, statSync } from 'node:fs'
import { basename, dirname, join } from 'node:path'
import { compareText } from '@shared/model/collections'
import { count, formatNumber } from '@shared/model/count'
import { messageOf } from '@shared/model/errors'
import { type ParsedFile, type PathSetting, unreadFile } from '@shared/model/file'
import { LIMITS } from '@shared/model/limits'
import { pathInside } from './inside'
import { isChangelogFolder, likelihoodOf } from './names'
import { cannotOpen, causeOf, codeOf } from './problems'
import { walk } from './walk'

/** A file to read. */
export interface Source {
  /** Relative to the opened folder, with `/`. */
  readonly path: string
  /** Absolute, with links resolved. */
  readonly location: string
  /** False for a file that is tried only for where it lies, and is no loss if it cannot be read. */
  readonly expected: boolean
}

export interface Discovery {
  readonly sources: readonly Source[]
  /** Skipped or refused without being opened, each with its reason. */
  readonly unread: readonly ParsedFile[]
  /** The absolute paths of the folders in which a change could alter this result. */
  readonly folders: readonly string[]
}

/** Finds a folder's changelogs. Throws an `InputError` if the folder itself cannot be read. */
export function discover(folder: string, settings: readonly PathSetting[]): Discovery {
  const root = resolveFolder(folder)
  const rootName = basename(root)
  const choices = new Map(settings.map(({ path, included }) => [path, included]))
  const folders = new Set<string>()
  const sources: Source[] = []
  const unread: ParsedFile[] = []
  const skip = (path: string, reason: string): number => unread.push(unreadFile(path, 'skipped', reason))
  // These paths may pass through a link, so where they lead is checked before they are read.
  const indirect = [...choices.keys()].filter((path) => choices.get(path) === true)

  for (const sighting of walk(root)) {
    const { path } = sighting
    if (sighting.type === 'folder') folders.add(join(root, path))
    else if (sighting.type === 'unreadable') {
      unread.push(unreadFile(path, 'refused', `This folder cannot be read: ${causeOf(sighting.error)}.`))
    } else if (choices.get(path) === false) skip(path, 'You excluded it.')
    else if (choices.get(path) === undefined) {
      const isFolderLink = sighting.type === 'link' && isChangelogFolder(basename(path))
      const likelihood = isFolderLink ? 'expected' : likelihoodOf(path, rootName)
      if (likelihood === 'unrelated') continue
      if (sighting.isIgnored()) skip(path, 'Listed in .gitignore.')
      else if (likelihood === 'other-format') skip(path, 'Its extension is not that of a text document.')
      else if (sighting.type === 'link') indirect.push(path)
      else sources.push({ path, location: join(root, path), expected: likelihood === 'expected' })
    }
  }

  const pathsByLocation = new Map(sources.map(({ location, path }) => [location, path]))
  for (const path of indirect.sort(compareText)) {
    const found = follow(root, path)
    if ('status' in found) unread.push(found)
    else if (pathsByLocation.has(found.location)) {
      skip(path, `A link to ${pathsByLocation.get(found.location)}, which is listed under that name.`)
    } else {
      pathsByLocation.set(found.location, path)
      folders.add(dirname(found.location))
      sources.push(found)
    }
  }

  sources.sort((a, b) => compareText(a.path, b.path))
  const excess = sources.splice(LIMITS.files)
  if (excess[0]) unread.push(refuseExcess(excess[0].path, excess.length))
  return { sources, unread, folders: [...folders] }
}

export function unreadable({ path, expected }: Source, error: unknown): ParsedFile {
  return unreadFile(path, expected ? 'refused' : 'skipped', messageOf(error))
}

function resolveFolder(folder: string): string {
  try {
    return realpathSync.native(folder)
  } catch (error) {
    throw cannotOpen(folder, error)
  }
}

function follow(root: string, path: string): Source | ParsedFile {
  try {
    const named = join(root, path)
    // A path that is plainly outside is not even looked up, since the answer would say whether it exists.
    const location = pathInside(root, named) === null ? named : realpathSync.native(named)
    if (pathInside(root, location) === null) {
      return unreadFile(path, 'refused', 'It leads out of the folder. Open the folder that it points to.')
    }
    if (statSync(location).isDirectory()) return unreadFile(path, 'skipped', 'A link to a folder.')
    return { path, location, expected: true }
  } catch (error) {
    const status = codeOf(error) === 'ENOENT' ? 'skipped' : 'refused'
    return unreadFile(path, status, `Cannot be read: ${causeOf(error)}.`)
  }
}

/** One report stands for them all, since there may be any number. */
function refuseExcess(firstPath: string, total: number): ParsedFile {
  const reason =
    `Past the limit of ${formatNumber(LIMITS.files)} files: from here on, ${count(total, 'file')} went unread. ` +
    'Open a smaller folder.'
  return unreadFile(firstPath, 'refused', reason)
}
