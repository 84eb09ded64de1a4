import { existsSync } from 'node:fs'
import { posix } from 'node:path'
import { CHANGIE } from '@shared/fragments/changie/types'
import type { FileStatus } from '@shared/model/file'
import { FIRST_CHANGELOG } from '@shared/notes/writing/changelog-of'
import { isChangelogName, versionInPath } from '@shared/parse/file-names/file-name'
import { survey } from '../folder/survey'
import { locateInside } from './edit-files'

/** A step that is empty, goes up, or enters a repository's own files: `a//b`, `../a`, `.git/a`, `a\b`, `C:a`. */
const ODD_STEP = /(?:^|\/)(?:\.{0,2}|\.git|\.hg|\.svn)(?:\/|$)|[\\:]/i
/** The name of a document: `NEWS`, `CHANGES.rst`, `NEWS-1.2`. */
const DOCUMENT = /^[^.]+(?:\.\d[^.]*)*$|\.(?:mdx?|markdown|mkd|re?st|txt|text|adoc|asciidoc|rdoc)$/i
/** The name of a fragment: `12.bugfix`, `+retry.feature.1.rst`, `calm-owls.md`, `Added-20250304.yaml`. */
const FRAGMENT = /^[^.].*\.(?:md|rst|txt|ya?ml)$|^(?:\d+|\+[^.]*)\.\w+(?:\.\d+)?$/i
/** Where Changesets lists the fragments that a pre-release has announced. */
const PRE_MODE_FILE = 'pre.json'
const VERSION_SLOT = '{version}'

/**
 * Tells the folder's changelogs and fragments, and the places where a new one belongs, from every other path. It
 * looks at the folder afresh, and takes no account of the files that the page has asked to include.
 */
export async function writableIn(
  folder: string,
  statuses: ReadonlyMap<string, FileStatus>,
): Promise<(path: string) => boolean> {
  const { sources, known } = await survey(folder, [])
  const changelogs = new Set(
    sources.map(({ path }) => path).filter((path) => isChangelogName(path) || statuses.get(path) === 'read'),
  )
  const fragments = new Set(known.flatMap(({ path, fragment }) => (fragment ? path : [])))
  const setups = known.flatMap(({ setup }) => setup ?? [])
  const targets = setups.flatMap((setup) => setup.targets)
  const homes = new Set([...changelogs].map((path) => posix.dirname(path)))

  const isChangelog = (path: string, isNew: boolean): boolean =>
    changelogs.has(path) ||
    (isNew && changelogs.size === 0 && path === FIRST_CHANGELOG) ||
    targets.some(
      ({ changelog, versionsFolder }) => fits(path, changelog) || posix.dirname(path) === versionsFolder,
    ) ||
    (isNew && homes.has(posix.dirname(path)) && (isChangelogName(path) || versionInPath(path) !== null))
  const isAmongFragments = (path: string): boolean =>
    setups.some(({ fragmentFolders }) => fragmentFolders.some((each) => path.startsWith(`${each}/`)))

  // changie keeps the words that open and close the next release beside its fragments.
  const changieFolders = setups.flatMap(({ tool, fragmentFolders }) =>
    tool === CHANGIE ? fragmentFolders : [],
  )

  return (path) => {
    if (ODD_STEP.test(path)) return false
    const isNew = !existsSync(locateInside(folder, path))
    const name = posix.basename(path)
    return (
      fragments.has(path) ||
      (isDocument(path) && changieFolders.includes(posix.dirname(path))) ||
      (isDocument(path) && isChangelog(path, isNew)) ||
      (((isNew && FRAGMENT.test(name)) || name === PRE_MODE_FILE) && isAmongFragments(path))
    )
  }
}

export function isDocument(path: string): boolean {
  return !ODD_STEP.test(path) && DOCUMENT.test(posix.basename(path))
}

/** Whether a path is a tool's changelog, which may have a place for the version in its name. */
function fits(path: string, changelog: string): boolean {
  const [start = '', ...rest] = changelog.split(VERSION_SLOT)
  if (rest.length === 0) return path === changelog
  return path.startsWith(start) && path.endsWith(rest.at(-1)!) && versionInPath(path) !== null
}
