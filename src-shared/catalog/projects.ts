import { groupBy } from '../model/collections'
import type { ParsedFile } from '../model/file'
import { ownWords } from './file-name'

/** Where a file stands, once generic folders and versions are set aside. */
interface Place {
  readonly file: ParsedFile
  /** The folders from the root of the disk down to the project's own. */
  readonly folders: readonly string[]
  /** What tells the file from other projects' in that folder: `client`, `debian`, `CN`. */
  readonly qualifier: string
}

/** A distribution's packaging has versions of its own. */
const PACKAGING_FOLDER = 'debian'
/** `CN`, `zh-CN`, `debian`: a variant of a project, which is no name by itself. */
const VARIANT = /^(?:[a-z]{2}(?:-[a-z]{2,4})?|debian)$/i

/** The name of each file's project, by path. `folder` is the opened folder's absolute path. */
export function nameProjects(files: readonly ParsedFile[], folder: string): Map<string, string> {
  const root = folder.split(/[\\/]/).filter(Boolean)
  const places = files.map((file) => placeOf(file, root))
  const projects = [
    ...groupBy(places, (place) => `${place.folders.join('/')}\n${place.qualifier.toLowerCase()}`).values(),
  ]
  const neighbours = groupBy(projects, ([place]) => place?.folders.join('/'))

  const proposals = projects.flatMap((members) => {
    const [place] = members
    if (!place) return []
    const isAlone = neighbours.get(place.folders.join('/'))?.length === 1
    return { members, place, name: proposeName(place, members, isAlone) }
  })

  const names = new Map<string, string>()
  const taken = new Set<string>()
  for (const [name, rivals] of groupBy(proposals, (proposal) => proposal.name)) {
    for (const { members, place } of rivals) {
      const within = [...place.folders.slice(root.length), place.qualifier].filter(Boolean).join('/')
      let unique =
        rivals.length === 1 || !within ? name : within.endsWith(name) ? within : `${name} (${within})`
      if (taken.has(unique)) unique = place.file.path
      taken.add(unique)
      for (const { file } of members) names.set(file.path, unique)
    }
  }
  return names
}

function placeOf(file: ParsedFile, root: readonly string[]): Place {
  const folders = [...root, ...file.path.split('/').slice(0, -1)]
  const hasVersions = file.releases.some((release) => release.version !== null)
  let qualifier = hasVersions ? ownWords(file.path) : ''
  for (let last; folders.length > 1 && (last = folders.at(-1)); folders.pop()) {
    if (last === PACKAGING_FOLDER) qualifier = PACKAGING_FOLDER
    else if (ownWords(last)) break
  }
  return { file, folders, qualifier }
}

function proposeName({ folders, qualifier }: Place, members: readonly Place[], isAlone: boolean): string {
  const packageName = members.find(({ file }) => file.packageName)?.file.packageName
  const name = packageName ?? folders.at(-1) ?? 'Changelog'
  if (isAlone || !qualifier) return name
  return VARIANT.test(qualifier) ? `${name} (${qualifier})` : (packageName ?? qualifier)
}
