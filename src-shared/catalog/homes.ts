import { groupBy } from '../base/collections'
import type { ParsedFile } from '../model/file'
import { idOfName, idOfPlace, ROOT_ID } from '../model/project-id'
import { isInReleaseFolder, ownWords } from '../parse/file-names/file-name'
import { isFilingFolder } from './folder-names'

/** Where a file stands, once generic folders and versions are set aside. */
interface Place {
  readonly file: ParsedFile
  /** The folders from the opened one, which is not among them, down to the project's own. */
  readonly folders: readonly string[]
  /** What tells the file from other projects' in that folder: `client`, `debian`, `CN`. */
  readonly qualifier: string
  /** The folders that only file it away. Stored triage may call its project by one of them. */
  readonly formerNames: readonly string[]
}

/** The project that files make by where they lie, until a heading or the user says otherwise. */
export interface Home {
  readonly id: string
  /** The same as `id`, except in a file that packages share, where each goes by its name. */
  readonly placeId: string
  readonly files: readonly ParsedFile[]
  readonly name: string
  /** Its name wherever the opened folder's own name does not compete for it. */
  readonly ownName: string
  /** Its name where another project has the same: `packages/cli`. */
  readonly longName: string
  readonly namedForFolder: boolean
  readonly formerNames: readonly string[]
}

/** A distribution's packaging has versions of its own. */
const PACKAGING_FOLDER = 'debian'
/** The `LEGACY` of `CHANGELOG_LEGACY.md`, which holds a project's earlier releases. A folder of that name is a package. */
const EARLIER = /^(?:legacy|previous|historic(?:al)?)$/i
/** `CN`, `zh-CN`, `debian`: a variant of a project, which is no name by itself. */
const VARIANT = /^(?:[a-z]{2}(?:-[a-z]{2,4})?|debian)$/i

/** Which files go together, and their ids, never depend on `folderName`. Only what they are called does. */
export function homesOf(files: readonly ParsedFile[], folderName: string): Home[] {
  const byId = groupBy(files.map(placeOf), ({ folders, qualifier }) => idOfPlace(folders, qualifier))
  const groups = [...byId.values()]
  const neighbours = groupBy(groups, ([place]) => place!.folders.join('/'))
  const proposals = (rootName: string): string[] =>
    groups.map((members) => {
      const isAlone = neighbours.get(members[0]!.folders.join('/'))?.length === 1
      return proposeName(members, isAlone, rootName)
    })
  const [shown, own] = [proposals(folderName), proposals(ROOT_ID)]
  const [names, ownNames] = [uniqueNames(groups, shown), uniqueNames(groups, own)]
  return [...byId].map(([placeId, members], index) => ({
    id: hasHeadingsOf(members, ownNames[index]!) ? idOfName(ownNames[index]!) : placeId,
    placeId,
    files: members.map(({ file }) => file),
    name: names[index]!,
    ownName: ownNames[index]!,
    longName: longNameOf(members[0]!, shown[index]!),
    namedForFolder: shown[index] !== own[index],
    formerNames: members.flatMap(({ formerNames }) => formerNames),
  }))
}

/** Files with the same id go together. */
export function homeIdOf(file: ParsedFile): string {
  const { folders, qualifier } = placeOf(file)
  return idOfPlace(folders, qualifier)
}

/** The nearest name on the opened folder's absolute path that is not generic. */
export function nameOfFolder(folder: string): string {
  const folders = folder.split(/[\\/]/).filter(Boolean)
  return folders.findLast((name) => name !== PACKAGING_FOLDER && ownWords(name)) ?? folders[0] ?? 'Changelog'
}

function hasHeadingsOf(members: readonly Place[], name: string): boolean {
  return members.some(({ file }) => file.releases.some(({ packageName }) => packageName === name))
}

/** The words of a file's name that say whose it is. The file of one note is named for that note instead. */
export function qualifierOf({ path, releases }: ParsedFile): string {
  const isOneNote =
    releases.length === 1 && releases[0]!.entries.length === 1 && releases[0]!.entries[0]!.titled
  return isOneNote && isInReleaseFolder(path) ? '' : ownWords(path)
}

function placeOf(file: ParsedFile): Place {
  const folders = file.path.split('/').slice(0, -1)
  const hasVersions = file.releases.some((release) => release.version !== null)
  let qualifier = hasVersions ? qualifierOf(file) : ''
  const formerNames: string[] = []
  for (let last, below; (last = folders.at(-1)); below = folders.pop()) {
    if (last === PACKAGING_FOLDER) qualifier = PACKAGING_FOLDER
    else if (!ownWords(last)) continue
    else if (isFilingFolder(folders, below)) formerNames.push(last, folders.join('/'))
    else break
  }
  if (!EARLIER.test(qualifier)) return { file, folders, qualifier, formerNames }
  return {
    file,
    folders,
    qualifier: '',
    formerNames: [...formerNames, qualifier, idOfPlace(folders, qualifier)],
  }
}

function proposeName(members: readonly Place[], isAlone: boolean, rootName: string): string {
  const { folders, qualifier } = members[0]!
  const packageName = members.find(({ file }) => file.packageName)?.file.packageName
  const name = packageName ?? folders.at(-1) ?? rootName
  if (isAlone || !qualifier) return name
  return VARIANT.test(qualifier) ? `${name} (${qualifier})` : (packageName ?? qualifier)
}

function uniqueNames(groups: readonly (readonly Place[])[], proposals: readonly string[]): string[] {
  const rivals = groupBy(proposals, (name) => name)
  const taken = new Set<string>()
  return proposals.map((name, index) => {
    const place = groups[index]![0]!
    const wanted = rivals.get(name)!.length === 1 ? name : longNameOf(place, name)
    const unique = taken.has(wanted) ? place.file.path : wanted
    taken.add(unique)
    return unique
  })
}

function longNameOf({ folders, qualifier }: Place, name: string): string {
  const within = [...folders, qualifier].filter(Boolean).join('/')
  if (!within) return name
  return within.endsWith(name) ? within : `${name} (${within})`
}
