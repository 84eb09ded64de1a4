/** `.md`, `.rst`, `.txt`, but not the `.2` of `NEWS-1.2` or the `.Debian` of `NEWS.Debian`. */
const EXTENSION =
  /(?:\.(?:md|mdx|markdown|mkd|rst|txt|text|adoc|asciidoc|asc|rdoc|rd|pod|(?:nd)?jsonl?|ya?ml|xml|x?html?|bak|orig))+$/i
/** `.json`, `.yml`, `.xml`. */
const DATA = /\.(?:(?:nd)?jsonl?|ya?ml|xml)$/i
/** The `1.4`, `v1.4.0-rc.1` or `1.4.0b2` in a name. */
const VERSION = /(?<![\d.])v?(\d+(?:\.\d+)+(?:[-.]?(?:alpha|beta|rc|pre|dev|next|a|b)(?:\.?\d+)?(?![a-z]))?)/i
/** What sets one part of a series apart in a name: `V18`, `2.x`, `2023`, the `(1)` of a copy. */
const SERIES = /(?<![a-z\d])v?\d+(?:\.?x)?(?![a-z\d])|(?<![a-z\d])x(?![a-z\d])/gi
const CHANGELOG_WORDS = String.raw`change[-_ ]?logs?|changes|history|news|release[-_ ]?notes?|releases?|relnotes|what'?s[-_ ]?new`
const CHANGELOG = new RegExp(`(?<![a-z])(?:${CHANGELOG_WORDS})(?![a-z])|更新日志|変更履歴`, 'i')
/** Words that say what a file or folder holds, and not whose it is. */
const GENERIC = new RegExp(
  `(?<![a-z])(?:${CHANGELOG_WORDS}|change|notes|draft|copy|old|older|archives?|archived|pre|unreleased|(?<=notes[-_]|log[-_])next|index|readme|docs?|source)(?![a-z])`,
  'gi',
)
/** The `pre-2.0` of an archive, which holds every release but that one. */
const BOUND = /(?<![a-z])(?:pre|before|until|up-?to)[-_ .]?v?\d[\d.]*/i
/** `changelog/1.2.0_2024-03-09/issue-12`, `changelog/unreleased/flush-on-exit.md`. */
const IN_RELEASE_FOLDER = /(?:^|\/)change(?:s|logs?)\/(?:unreleased|v?\d+\.\d[^/]*)\/[^/]+$/i
/** `notes/flush-on-exit-0123456789abcdef.yaml`. */
const RENO_NOTE = /-[\da-f]{16}\.yaml$/
const SEPARATORS = /[-_ .()]+/

function stemOf(path: string): string {
  return path.slice(path.lastIndexOf('/') + 1).replace(EXTENSION, '')
}

/** Whether a file holds fields for a program, rather than text as people read it. */
export function isData(path: string): boolean {
  return DATA.test(path)
}

export function isChangelogName(path: string): boolean {
  return CHANGELOG.test(stemOf(path))
}

export function isInReleaseFolder(path: string): boolean {
  return IN_RELEASE_FOLDER.test(path)
}

/** Its name sums up its note, so that a version there is some other program's. */
export function isRenoNote(path: string): boolean {
  return RENO_NOTE.test(path)
}

/** The version in a file's name, else in its folder's. */
export function versionInPath(path: string): string | null {
  const name = isRenoNote(path) ? '' : stemOf(path).replace(BOUND, '')
  return VERSION.exec(name)?.[1] ?? versionInName(path.split('/').at(-2) ?? '')
}

/** The version of a folder such as `release-1.4` or `v1.4.0`. An unpacked `relay-1.4.0` is not one release. */
export function versionInName(folder: string): string | null {
  return ownWords(folder) ? null : (VERSION.exec(folder)?.[1] ?? null)
}

/** What is left of a name without its version and generic words: `client` of `client-CHANGELOG-1.4.md`. */
export function ownWords(name: string): string {
  const rest = stemOf(name).replace(VERSION, ' ').replace(SERIES, ' ').replace(GENERIC, ' ')
  return rest.split(SEPARATORS).filter(Boolean).join('-')
}
