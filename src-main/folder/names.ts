/** Never entered: a tool's own files, and other projects' code with their changelogs. */
const FOREIGN_FOLDERS = new Set(['.git', '.hg', '.svn', 'node_modules', 'third_party', 'vendor'])

const TEXT_EXTENSIONS = new Set('adoc asciidoc json log markdown md mdx rst text txt'.split(' '))

/** `md` in `notes.md`, and nothing in `v1.2.3`, `1.2.x` or `v2.0.0-rc1`. */
const EXTENSION = /\.(?!x$)([a-z][a-z\d]*)$/i

/** `CHANGELOG-1.27`, `client-CHANGELOG`, `release_notes`, `更新日志`. */
const CHANGELOG_WORD =
  /change[-_ ]?log|rel(?:ease)?[-_ ]?notes|what'?s[-_ ]?new|(?:更新|变更|變更)日[志誌]|(?:変更|更新)履歴/i

/** Everyday words, which name a changelog only at the start: `CHANGES-pre-1.0`, `History`, `NEWS.1`. */
const CHANGELOG_START = /^(?:changes|history|news|releases)(?![a-z])|^release$/i

/** `CHANGELOG`, `.changes`, `changelog.d`, `release-notes`. */
const CHANGELOG_FOLDER = /^\.?(?:change[-_ ]?logs?|changes|rel(?:ease)?[-_ ]?notes|whats[-_]?new)(?:\.d)?$/i

/** Folders that hold changelogs only where a version is in the path: `releases`, `news`, `release-1.33`. */
const RELEASE_FOLDER = /^(?:releases?|news|history)$|^release[-_]v?\d/i

/** `1.2` in `releases/v1.2.md`. */
const VERSION_NUMBER = /\d\.\d/

/**
 * What a file's name and place say about it. An `expected` file that cannot be read is an error, while
 * a `possible` one is only tried. `other-format` is named like a changelog but is not a text document.
 */
export type Likelihood = 'expected' | 'possible' | 'other-format' | 'unrelated'

export function isForeignFolder(name: string): boolean {
  return FOREIGN_FOLDERS.has(name)
}

export function isChangelogFolder(name: string): boolean {
  return CHANGELOG_FOLDER.test(name)
}

/** Judges `path`, relative to an opened folder whose own name is `folderName`. */
export function likelihoodOf(path: string, folderName: string): Likelihood {
  const name = path.slice(path.lastIndexOf('/') + 1)
  if (name.startsWith('.') || name.endsWith('~')) return 'unrelated'

  const extension = EXTENSION.exec(name)?.[1]?.toLowerCase()
  const stem = name.replace(EXTENSION, '')
  const isText = extension === undefined || TEXT_EXTENSIONS.has(extension)
  if (CHANGELOG_WORD.test(stem)) return isText ? 'expected' : 'other-format'
  if (!isText) return 'unrelated'
  if (CHANGELOG_START.test(stem)) return 'expected'

  const folders = [folderName, ...path.split('/').slice(0, -1)]
  const isWellPlaced =
    name === path ||
    folders.some(isChangelogFolder) ||
    (VERSION_NUMBER.test(path) && folders.some((folder) => RELEASE_FOLDER.test(folder)))
  if (!isWellPlaced) return 'unrelated'
  return extension === undefined || extension === 'json' ? 'possible' : 'expected'
}
