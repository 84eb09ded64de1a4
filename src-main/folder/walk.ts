import { type Dirent, readdirSync } from 'node:fs'
import { basename, join } from 'node:path'
import { holdsPackages } from '@shared/catalog/folder-names'
import ignore, { type Ignore } from 'ignore'
import { cannotOpen } from '../disk/problems'
import { isForeignFolder, isManifest, type Place, placeIn, topPlace } from './places'
import { decodeText, readText } from './read-text'
import { trackedIn } from './tracked'

export const GITIGNORE = '.gitignore'

/** One folder of a walk. Its path is relative to the root, with `/`; the root's own is empty. */
export type Visit =
  | { readonly path: string; readonly error: unknown }
  | {
      readonly path: string
      readonly place: Place
      /** All in it but its subfolders. */
      readonly files: readonly Dirent[]
      /** Whether git ignores the file in this folder that has this path from the root. */
      readonly isIgnored: (path: string) => boolean
    }

/** One `.gitignore`, whose patterns are relative to the folder at `prefix`. */
interface IgnoreFile {
  readonly prefix: string
  readonly patterns: Ignore
}

/** A folder that waits to be visited. */
interface Pending {
  readonly path: string
  readonly name: string
  readonly parent: Place | null
  readonly inherited: readonly IgnoreFile[]
  /** It would be passed over, but lies among packages, and is visited if it proves to be one. */
  readonly mustBePackage: boolean
}

export function listFolder(location: string): Dirent[] {
  return readdirSync(location, { withFileTypes: true })
}

/** Visits a folder's tree. It enters no link, so it can neither loop nor leave. */
export function* walk(root: string, list = listFolder): Generator<Visit> {
  const isTracked = trackedIn(root)
  const queue: Pending[] = [
    { path: '', name: basename(root), parent: null, inherited: [], mustBePackage: false },
  ]
  for (const { path, name, parent, inherited, mustBePackage } of queue) {
    let children: Dirent[]
    try {
      children = list(join(root, path))
    } catch (error) {
      if (path === '') throw cannotOpen(root, error)
      if (!mustBePackage) yield { path, error }
      continue
    }
    const names = children.map((child) => child.name)
    if (mustBePackage && !names.some(isManifest)) continue
    const place = parent ? placeIn(parent, name, names) : topPlace(name, names)

    const prefix = path === '' ? '' : `${path}/`
    const rules = children.some((child) => child.name === GITIGNORE && child.isFile())
      ? [{ prefix, patterns: readPatterns(join(root, path, GITIGNORE)) }, ...inherited]
      : inherited
    // As for git, a list binds only the files that are not tracked.
    const isIgnored = (childPath: string): boolean =>
      isListed(childPath, rules) && !(place.isInCheckout && isTracked(childPath))
    yield { path, place, files: children.filter((child) => !child.isDirectory()), isIgnored }

    for (const child of children.filter((each) => each.isDirectory())) {
      const next = { path: prefix + child.name, name: child.name, parent: place }
      if (!isForeignFolder(child.name) && !isIgnored(`${next.path}/`))
        queue.push({ ...next, inherited: rules, mustBePackage: false })
      // `build/` is meant for output. Outside a checkout, only its place tells that `packages/build` is not.
      else if (holdsPackages(name) && !place.isInCheckout)
        queue.push({ ...next, inherited: [], mustBePackage: true })
    }
  }
}

function readPatterns(location: string): Ignore {
  // Letter case counts, as it does for git: `changelog` for a built tool must not hide `CHANGELOG/`.
  const patterns = ignore({ ignoreCase: false, allowRelativePaths: true })
  try {
    return patterns.add(readText(location, decodeText))
  } catch {
    // Like git, carry on without a list that cannot be read.
    return patterns
  }
}

/** The nearest `.gitignore` that mentions a path decides. */
function isListed(path: string, rules: readonly IgnoreFile[]): boolean {
  for (const { prefix, patterns } of rules) {
    const { ignored, unignored } = patterns.test(path.slice(prefix.length))
    if (ignored || unignored) return ignored
  }
  return false
}
