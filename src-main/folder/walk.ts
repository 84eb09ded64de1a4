import { type Dirent, readdirSync } from 'node:fs'
import { join } from 'node:path'
import ignore, { type Ignore } from 'ignore'
import { isForeignFolder } from './names'
import { cannotOpen } from './problems'
import { readText } from './read-text'

const GITIGNORE = '.gitignore'

/** What a walk meets. Paths are relative to its root, with `/`; the root's own is empty. */
export type Sighting =
  | { readonly type: 'folder'; readonly path: string }
  | { readonly type: 'unreadable'; readonly path: string; readonly error: unknown }
  | { readonly type: 'file' | 'link'; readonly path: string; readonly isIgnored: () => boolean }

/** One `.gitignore`, whose patterns are relative to the folder at `prefix`. */
interface IgnoreFile {
  readonly prefix: string
  readonly patterns: Ignore
}

/** Visits a folder's tree. It enters no link, so it can neither loop nor leave. */
export function* walk(root: string): Generator<Sighting> {
  const queue = [{ path: '', inherited: [] as readonly IgnoreFile[] }]
  for (const { path, inherited } of queue) {
    let children: Dirent[]
    try {
      children = readdirSync(join(root, path), { withFileTypes: true })
    } catch (error) {
      if (path === '') throw cannotOpen(root, error)
      yield { type: 'unreadable', path, error }
      continue
    }
    yield { type: 'folder', path }

    const prefix = path === '' ? '' : `${path}/`
    const rules = children.some((child) => child.name === GITIGNORE && child.isFile())
      ? [{ prefix, patterns: readPatterns(join(root, path, GITIGNORE)) }, ...inherited]
      : inherited
    for (const child of children) {
      const childPath = prefix + child.name
      if (!child.isDirectory()) {
        const type = child.isSymbolicLink() ? 'link' : 'file'
        yield { type, path: childPath, isIgnored: () => isIgnored(childPath, rules) }
      } else if (!isForeignFolder(child.name) && !isIgnored(`${childPath}/`, rules)) {
        queue.push({ path: childPath, inherited: rules })
      }
    }
  }
}

function readPatterns(location: string): Ignore {
  // Letter case counts, as it does for git: `changelog` for a built tool must not hide `CHANGELOG/`.
  const patterns = ignore({ ignoreCase: false, allowRelativePaths: true })
  try {
    return patterns.add(readText(location))
  } catch {
    // Like git, carry on without a list that cannot be read.
    return patterns
  }
}

/** The nearest `.gitignore` that mentions a path decides. */
function isIgnored(path: string, rules: readonly IgnoreFile[]): boolean {
  for (const { prefix, patterns } of rules) {
    const { ignored, unignored } = patterns.test(path.slice(prefix.length))
    if (ignored || unignored) return ignored
  }
  return false
}
