import { memoize } from '../../../base/collections'
import { InputError } from '../../../base/errors'
import type { ParsedEntry, ParsedRelease } from '../../../model/file'
import { UNRELEASED } from '../../../model/version'
import type { Boilerplate } from '../../../parse/conventions/convention'
import { isListName } from '../../../parse/notes/kinds'
import { parseFile } from '../../../parse/parse-file'
import { isAdornment } from '../../../parse/readers/adornment'
import { isChangelogTitle } from '../../../parse/releases/title'
import type { PassedOver } from '../../../parse/walk'
import { lettersOf } from '../../../triage/wording'
import { gapAbove, isBlankLine, linesOf } from '../syntax/lines'
import { type Syntax, syntaxOf } from '../syntax/syntax'

/** A changelog's lines, and where each release stands among them. Lines count from 0 here. */
export interface ChangelogLayout {
  readonly path: string
  readonly syntax: Syntax
  readonly lines: readonly string[]
  /** In file order. */
  readonly releases: readonly Placed[]
  readonly hasContents: boolean
}

export interface Placed extends ParsedRelease {
  /** Its first line, which may be an anchor above its heading. */
  readonly start: number
  /** The line after its heading. For notes that stand under no heading, the same as `start`. */
  readonly bodyStart: number
  /** The line after its last one that is not blank. Link definitions at the foot of the file are no part of it. */
  readonly endExclusive: number
  readonly parts: () => readonly ReleasePart[]
}

/** A run of lines below a release's heading that belong together. */
export interface ReleasePart {
  readonly type: 'note' | 'prose' | Boilerplate
  readonly start: number
  readonly lines: readonly string[]
  /** How many blank lines stand above it. */
  readonly gap: number
  readonly entry?: ParsedEntry
  /** The headings above a note, outermost first. */
  readonly under: readonly SectionHeading[]
}

export interface SectionHeading {
  readonly name: string
  readonly part: ReleasePart
}

/** A link's target that stands above a heading: `.. _v1.2:`, `<a name="1.2"></a>`, `[[v1.2]]`, `(v1-2)=`. */
const ANCHOR = /^\s*(?:\.\. _[^:]+:|<a (?:name|id)=[^>]*>(?:<\/a>)?|\[\[.+\]\]|\[#.+\]|\(.+\)=)\s*$/
/** The address of a link, which is no part of a heading's name: `(https://example.com)`, `<https://example.com>`. */
const ADDRESS = /(?<=\])\([^()]*\)|<https?:[^<>]*>/g
/** The `##` of a heading in Markdown, or the `==` of one in AsciiDoc. */
const HASHES = /^(?:#+|=+)(?= )/
/** A word that every heading of pending notes has, and a file's title does not: `Unreleased`, `Next`, `main`. */
const NAMES_PENDING =
  /unreleased|released|next|upcoming|master|main|head|trunk|dev|pending|current|snapshot|tbd|未|\?/i

/** Throws an `InputError` for a file that a release cannot be written into. */
export function layoutOf(path: string, text: string): ChangelogLayout {
  const syntax = syntaxOf(path, text)
  if (!syntax) throw cannotWrite(path)
  const passedOver: PassedOver[] = []
  const file = parseFile(path, text, passedOver)
  if (file.status === 'refused') throw new InputError(`${path}: ${file.reason}`)
  const lines = linesOf(text)
  const headingEnds = new Map(
    passedOver.flatMap((span) => (span.as === 'heading' ? [[span.line, span.endLine]] : [])),
  )
  const inOrder = file.releases.toSorted((a, b) => a.line - b.line)
  const starts = inOrder.map(({ line }) => withAnchor(lines, line - 1))

  const releases = inOrder.map((release, index): Placed => {
    const limit = starts[index + 1] ?? lines.length
    const partsFrom = (from: number): ReleasePart[] => partsBetween(lines, from, limit, release, passedOver)
    const title = lines[release.line - Number(!isAdornment(lines[release.line - 1]))] ?? ''
    if (title.startsWith('|')) throw cannotWrite(path)
    const isUnnamed =
      index === 0 &&
      (release.version === null || (release.version === UNRELEASED && !NAMES_PENDING.test(title)))
    const standIn = isUnnamed ? standInHeading(partsFrom(0), lines, inOrder[1]) : undefined
    const isHeadless = isUnnamed && !standIn
    const bodyStart = standIn
      ? standIn.start + standIn.lines.length
      : isHeadless
        ? firstNoteLine(partsFrom(0), limit)
        : (headingEnds.get(release.line) ?? release.line)
    let endExclusive = Math.max(bodyStart, limit - gapAbove(lines, limit))
    if (index === inOrder.length - 1) {
      const last = partsFrom(bodyStart).findLast(({ type }) => type !== 'markup' && type !== 'preamble')
      endExclusive = last ? last.start + last.lines.length : bodyStart
    }
    const parts = memoize(() => partsFrom(bodyStart).filter(({ start }) => start < endExclusive))
    const start = isHeadless ? bodyStart : (standIn?.start ?? starts[index]!)
    return { ...release, start, bodyStart, endExclusive, parts: () => parts(release) }
  })
  return { path, syntax, lines, releases, hasContents: passedOver.some(({ as }) => as === 'contents') }
}

function cannotWrite(path: string): InputError {
  return new InputError(
    `${path} is in a format that Notesift cannot write. It writes into changelogs of headings and lists in Markdown, reStructuredText, AsciiDoc and plain text. Export the notes, and add them by hand.`,
  )
}

function withAnchor(lines: readonly string[], heading: number): number {
  const above = heading - gapAbove(lines, heading) - 1
  return ANCHOR.test(lines[above] ?? '') ? above : heading
}

/** A heading such as `## Cooking` or `## x.y.z`, which names no version but is marked like the release below it. */
function standInHeading(
  parts: readonly ReleasePart[],
  lines: readonly string[],
  next: ParsedRelease | undefined,
): ReleasePart | undefined {
  const markOf = (at: number): string | undefined =>
    HASHES.exec(lines[at] ?? '')?.[0] ?? (isAdornment(lines[at + 1]) ? lines[at + 1]![0] : undefined)
  const mark = next && markOf(next.line - 1)
  const { under = [] } = parts.find(({ type }) => type === 'note') ?? {}
  return under.find(
    ({ name, part }) => mark && markOf(part.start) === mark && !isChangelogTitle(name) && !isListName(name),
  )?.part
}

/** Where notes with no heading begin, below the file's title and introduction. */
function firstNoteLine(parts: readonly ReleasePart[], otherwise: number): number {
  const first = parts.find(({ type }) => type === 'note')
  return (first?.under.find(({ name }) => !isChangelogTitle(name))?.part ?? first)?.start ?? otherwise
}

function partsBetween(
  lines: readonly string[],
  from: number,
  limit: number,
  { entries }: ParsedRelease,
  passedOver: readonly PassedOver[],
): ReleasePart[] {
  const others = new Map(
    passedOver.filter(({ line }) => line > from && line <= limit).map((span) => [span.line, span]),
  )
  const notes = new Map(entries.map((entry) => [entry.line, entry]))
  const parts: ReleasePart[] = []
  const headings: { part: ReleasePart; letters: string }[] = []
  for (let start = from; start < limit; start++) {
    if (isBlankLine(lines[start])) continue
    const [entry, other] = [notes.get(start + 1), others.get(start + 1)]
    const end = Math.min(limit, (entry ?? other)?.endLine ?? start + 1)
    const part: ReleasePart = {
      type: entry ? (entry.prose ? 'prose' : 'note') : (other?.as ?? 'stray'),
      start,
      lines: lines.slice(start, end - gapAbove(lines, end)),
      gap: gapAbove(lines, start),
      entry,
      under: (entry?.section ?? []).flatMap((name) => {
        const wanted = lettersOf(name)
        const heading =
          headings.findLast(({ letters }) => letters === wanted) ??
          headings.findLast(({ letters }) => letters.includes(wanted))
        return heading ? { name, part: heading.part } : []
      }),
    }
    if (part.type === 'heading')
      headings.push({ part, letters: lettersOf(part.lines.join('').replace(ADDRESS, '')) })
    parts.push(part)
    start = end - 1
  }
  return parts
}
