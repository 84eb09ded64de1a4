import type { Hunk } from '../../model/commit'
import { compareVersions } from '../../model/version'

/** How a change stands to a branch's files. */
export type Fit =
  /** They still have the code that it changes. */
  | 'applies'
  /** They have its lines. */
  | 'present'
  /** They have the versions that it raises, or later ones. */
  | 'passed'
  /** They have neither its lines nor the code that it changes. */
  | 'foreign'
  /** It changes only comments. */
  | 'comments'

/** A branch's file, made ready for many searches. */
export interface SearchedFile {
  /** Its code, with nothing but a line end between its lines, and one at either end. */
  readonly code: string
  /** The versions on its lines, by the rest of each line. */
  readonly versions: () => ReadonlyMap<string, string>
}

/** One run of changed lines, with the unchanged ones on either side. */
interface Edit {
  readonly above: readonly string[]
  readonly removed: readonly string[]
  readonly added: readonly string[]
  readonly below: readonly string[]
}

const SPACE = /\s+/g
/** `// why`, `# why`, `/* why`, `* why`: a line that is only a comment. `#include` and `*next = 0` are none. */
const COMMENT = /^\s*(?:\/\/|\/\*|(?:#|\*\/?)(?:\s|$))/
/** The `1.4.2` of `yaml v1.4.2` or of `"yaml": "^1.4.2"`. */
const VERSION = /\d{1,20}\.\d{1,20}\.\d[\w.+-]*/
/** Code with fewer characters than this, such as `if err != nil {`, may stand anywhere in a file. */
const MIN_TELLING_LENGTH = 30
/** So many lines of code on either side mark the place of an edit. */
const LINES_OF_PLACE = 2

/** Branches differ in spacing and comments long before they differ in what they do. */
function codeOf(lines: readonly string[]): string[] {
  return lines.filter((line) => !COMMENT.test(line)).flatMap((line) => line.replace(SPACE, '') || [])
}

export function searchedFile(text: string): SearchedFile {
  const lines = codeOf(text.split('\n'))
  let versions: Map<string, string> | undefined
  return { code: `\n${lines.join('\n')}\n`, versions: () => (versions ??= versionsOn(lines)) }
}

function versionsOn(lines: readonly string[]): Map<string, string> {
  return new Map(
    lines.flatMap((line) => {
      const found = VERSION.exec(line)
      return found ? [[line.slice(0, found.index), found[0]] as const] : []
    }),
  )
}

function editsOf({ lines }: Hunk): Edit[] {
  const signed = (sign: string, from: number, to?: number): string[] =>
    codeOf(lines.slice(from, to).flatMap((line) => (line.startsWith(sign) ? line.slice(1) : [])))
  const isUnchanged = (at: number): boolean => lines[at]?.startsWith(' ') ?? true
  // Runs of unchanged and of changed lines take turns between these.
  const bounds = [
    0,
    ...[...lines.keys(), lines.length].filter((at) => isUnchanged(at) !== isUnchanged(at - 1)),
  ]
  const edits: Edit[] = []
  for (let at = 1; at < bounds.length; at += 2) {
    const [start, end] = [bounds[at]!, bounds[at + 1]!]
    const [removed, added] = [signed('-', start, end), signed('+', start, end)]
    if (removed.join() !== added.join())
      edits.push({
        above: signed(' ', bounds[at - 1]!, start),
        removed,
        added,
        below: signed(' ', end, bounds[at + 2]),
      })
  }
  return edits
}

/** The surest sign decides: lines in their very place, then lines that tell by themselves, then what is left of the place. */
function fitOfEdit({ above, removed, added, below }: Edit, files: readonly SearchedFile[]): Fit {
  const has = (...parts: (readonly string[])[]): boolean =>
    files.some(({ code }) => code.includes(`\n${parts.flat().join('\n')}\n`))
  const tells = (...parts: (readonly string[])[]): boolean =>
    parts.flat().join('').length >= MIN_TELLING_LENGTH && has(...parts)
  const [before, after] = [above.slice(-LINES_OF_PLACE), below.slice(0, LINES_OF_PLACE)]
  if (added.length > 0 && has(before, added, after)) return 'present'
  if (has(before, removed, after)) return 'applies'
  if (has(before, added, after) || tells(added)) return 'present'
  if (tells(removed)) return 'applies'
  const hasPlace =
    removed.length > 0 ? tells(before, removed) || tells(removed, after) : tells(before) && tells(after)
  return hasPlace ? 'applies' : 'foreign'
}

/** How a branch stands to each version that an edit raises. It may well have gone past the one that is named. */
function fitsOfVersions({ removed, added }: Edit, files: readonly SearchedFile[]): Fit[] {
  const earlier = versionsOn(removed)
  return [...versionsOn(added)]
    .filter(([name, version]) => compareVersions(earlier.get(name) ?? version, version) < 0)
    .map(([name, version]) => {
      const own = files.flatMap((file) => file.versions().get(name) ?? [])
      if (own.length === 0) return 'foreign'
      return own.some((each) => compareVersions(each, version) < 0) ? 'applies' : 'passed'
    })
}

const fillsFile = ({ above, removed, below }: Edit): boolean =>
  above.length + removed.length + below.length === 0

/** Null where the hunks show nothing to compare. `filesFor` gives the branch's files that a path may mean. */
export function fitOf(
  hunks: readonly Hunk[],
  filesFor: (path: string) => readonly SearchedFile[],
): Fit | null {
  if (hunks.length === 0) return null
  if (hunks.every(isOfComments)) return 'comments'
  const all = hunks.flatMap((hunk) => editsOf(hunk).map((edit) => ({ edit, files: filesFor(hunk.path) })))
  const versions = all.flatMap(({ edit, files }) => fitsOfVersions(edit, files))
  // Of several versions, the one that lags may be the one that matters.
  if (versions.includes('applies')) return 'applies'

  // A new file could be added to any branch, so it counts only where there is nothing else.
  const edits = all.every(({ edit }) => fillsFile(edit)) ? all : all.filter(({ edit }) => !fillsFile(edit))
  const fits = edits.map(({ edit, files }) => {
    const fit = fitOfEdit(edit, files)
    return fit === 'foreign' && fillsFile(edit) ? 'applies' : fit
  })
  if (fits.length === 0) return null
  const isMostly = (fit: Fit): boolean => 2 * fits.filter((each) => each === fit).length > fits.length
  if (isMostly('applies')) return 'applies'
  return versions.includes('passed') ? 'passed' : isMostly('present') ? 'present' : 'foreign'
}

function isOfComments({ lines }: Hunk): boolean {
  return codeOf(lines.flatMap((line) => (line.startsWith(' ') ? [] : line.slice(1)))).length === 0
}
