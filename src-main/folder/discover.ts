import { realpathSync, statSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { compareText } from '@shared/base/collections'
import { count, formatNumber } from '@shared/base/count'
import { messageOf } from '@shared/base/errors'
import { isChangelogFolder } from '@shared/catalog/folder-names'
import { type Claim, type ParsedFile, type PathSetting, unreadFile } from '@shared/model/file'
import { LIMITS } from '@shared/model/limits'
import { pathInside } from '../disk/inside'
import { cannotOpen, causeOf, codeOf } from '../disk/problems'
import { judge, type Judgement } from './names'
import { listFolder, walk } from './walk'

/** A file to read. */
export interface Source {
  /** Relative to the opened folder, with `/`. */
  readonly path: string
  /** Absolute, with links resolved. */
  readonly location: string
  /** False for a file that is tried only for where it lies, and is no loss if it cannot be read. */
  readonly expected: boolean
  /** Why it is tried. A file that was named on the command line needs no reason. */
  readonly claim?: Claim
  /** What the manifest or the repository that it lies in calls its project. */
  readonly declaredName?: string
}

export interface Discovery {
  readonly sources: readonly Source[]
  /** Skipped or refused without being opened, each with its reason. */
  readonly unread: readonly ParsedFile[]
  /** The absolute paths of the folders in which a change could alter this result. */
  readonly folders: readonly string[]
  readonly layout: Layout
}

/** What the walk saw, for those who look for other files than changelogs. */
export interface Layout {
  /** Absolute, with links resolved. */
  readonly root: string
  /** The names of the files in each folder. */
  readonly tree: ReadonlyMap<string, readonly string[]>
  /** The folders that are not set aside as tests, examples or another project's, outermost first. */
  readonly projectFolders: readonly string[]
}

/** A link that is named like a folder of changelogs is followed, if only to say why it gives nothing. */
const LINKED_FOLDER: Judgement = { claim: 'name', expected: true }

/** Finds a folder's changelogs. Throws an `InputError` if the folder itself cannot be read. */
export function discover(folder: string, settings: readonly PathSetting[], list = listFolder): Discovery {
  const root = resolveFolder(folder)
  const choices = new Map(settings.map(({ path, included }) => [path, included]))
  const folders = new Set<string>()
  const tree = new Map<string, string[]>()
  const projectFolders: string[] = []
  const sources: Source[] = []
  const unread: ParsedFile[] = []
  const skip = (path: string, reason: string): number => unread.push(unreadFile(path, 'skipped', reason))
  // These paths may pass through a link, so where they lead is checked before they are read.
  const indirect = [...choices].flatMap(([path, included]) =>
    included ? { path, claim: 'included' as Claim } : [],
  )

  for (const visit of walk(root, list)) {
    if ('error' in visit) {
      unread.push(unreadFile(visit.path, 'refused', `This folder cannot be read: ${causeOf(visit.error)}.`))
      continue
    }
    folders.add(join(root, visit.path))
    tree.set(
      visit.path,
      visit.files.map(({ name }) => name),
    )
    if (visit.place.leftBecause === null) projectFolders.push(visit.path)
    for (const file of visit.files) {
      const path = visit.path === '' ? file.name : `${visit.path}/${file.name}`
      const choice = choices.get(path)
      if (choice === false) skip(path, 'You excluded it.')
      if (choice !== undefined) continue
      const isLink = file.isSymbolicLink()
      const judgement =
        isLink && isChangelogFolder(file.name) ? LINKED_FOLDER : judge(path, file.name, visit.place)
      if (!judgement) continue
      if ('leftBecause' in judgement) skip(path, judgement.leftBecause)
      else if (visit.isIgnored(path)) skip(path, 'Listed in .gitignore.')
      else if (isLink) indirect.push({ path, claim: judgement.claim })
      else sources.push({ path, location: join(root, path), ...judgement })
    }
  }

  const pathsByLocation = new Map(sources.map(({ location, path }) => [location, path]))
  for (const { path, claim } of indirect.sort((a, b) => compareText(a.path, b.path))) {
    const found = follow(root, path)
    if ('status' in found) unread.push(found)
    else if (pathsByLocation.has(found.location)) {
      skip(path, `A link to ${pathsByLocation.get(found.location)}, which is listed under that name.`)
    } else {
      pathsByLocation.set(found.location, path)
      folders.add(dirname(found.location))
      sources.push({ ...found, claim })
    }
  }

  sources.sort((a, b) => compareText(a.path, b.path))
  const excess = sources.splice(LIMITS.files)
  if (excess[0]) unread.push(refuseExcess(excess[0].path, excess.length))
  return { sources, unread, folders: [...folders], layout: { root, tree, projectFolders } }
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
