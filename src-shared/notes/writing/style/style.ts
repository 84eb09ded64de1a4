import { commonest, groupBy } from '../../../base/collections'
import { gapAbove } from '../syntax/lines'
import type { Bullet } from '../syntax/list-item'
import type { Syntax } from '../syntax/syntax'
import { type CreditPattern, creditIn } from './credits'
import { RECENT_NOTES } from './habits'
import { releaseHeadOf } from './heading'
import type { ChangelogLayout, ReleasePart, Placed } from './layout'
import { learnShelving, type Shelving } from './sections'
import { learnTags, type Tagging } from './tags'

/** What stands above a gap: a release's heading, or a part below it. */
export type Above = ReleasePart['type'] | 'release'

/** How a file's recent releases are written. */
export interface Style extends Shelving, Tagging {
  readonly syntax: Syntax
  /** That of `example`, or the usual one. */
  readonly bulletLike: (example?: ReleasePart) => Bullet
  /** Infinite where each note is one line. */
  readonly width: number
  readonly credits: readonly CreditPattern[]
  /** How many blank lines go between two things. */
  readonly gapBetween: (above: Above, below: ReleasePart['type']) => number
  readonly releaseGap: number
}

/** `- `, `  * `, `1. `, or only an indent. */
const MARKER = /^\s*(?:(?:[-*+•・]+|o|\d{1,3}[.)])\s+)?/
const INDENT = /^\s*/
const NOT_SPACE = /\S/g
/** A note that is shorter than this fits on a line in any file, and says nothing of wrapping. */
const LONG_NOTE = 80
const NARROWEST = 60

/** `releases` come nearest first. */
export function learnStyle(layout: ChangelogLayout, releases: readonly Placed[]): Style {
  const notesOfEach = releases.map((release) => release.parts().filter(({ type }) => type === 'note'))
  const notes = notesOfEach.flat().slice(0, RECENT_NOTES)
  const markerOf = ({ lines }: ReleasePart): string => MARKER.exec(lines[0]!)![0]
  const outermost = notes.filter(({ under }) => !under.some(({ part }) => markerOf(part).trim() !== ''))
  const usualMarker = commonest((outermost.length > 0 ? outermost : notes).slice(0, 20).map(markerOf))
  const gaps = releases.filter(({ start }) => start > 0).map(({ start }) => gapAbove(layout.lines, start))
  return {
    ...learnShelving(notesOfEach, layout.syntax),
    syntax: layout.syntax,
    bulletLike: (example) => {
      const marker = example
        ? markerOf(example)
        : (usualMarker ?? (layout.syntax === 'asciidoc' ? '* ' : '- '))
      const wrapped = notes.filter((note) => markerOf(note) === marker && paragraphOf(note).length > 1)
      const hanging = commonest(wrapped.map(({ lines }) => INDENT.exec(lines[1]!)![0]))
      return { marker, hanging: hanging ?? marker.replace(NOT_SPACE, ' ') }
    },
    width: widthOf(notes.map(paragraphOf)),
    credits: notes.flatMap((note) => creditPatternOf(note) ?? []),
    ...learnTags(notesOfEach),
    gapBetween: learnGaps(layout, releases),
    releaseGap: commonest(gaps.slice(0, 5)) ?? 1,
  }
}

/** The lines of a note's opening paragraph. */
function paragraphOf({ lines }: ReleasePart): readonly string[] {
  const end = lines.findIndex(
    (line, at) => at > 0 && (line.trim() === '' || MARKER.exec(line)![0].trim() !== ''),
  )
  return end < 0 ? lines : lines.slice(0, end)
}

export function creditPatternOf(note: ReleasePart): CreditPattern | null {
  const text = paragraphOf(note)
    .map((line) => line.trim())
    .join(' ')
    .replace(MARKER, '')
  return note.entry ? creditIn(text, note.entry) : null
}

function widthOf(paragraphs: readonly (readonly string[])[]): number {
  const long = paragraphs.filter((lines) => lines.join('').length > LONG_NOTE)
  const wrapped = long.filter((lines) => lines.length > 1)
  if (wrapped.length <= long.length / 2) return Infinity
  // A line that holds an address runs over in any file, and so does the odd other one.
  const lengths = wrapped
    .flatMap((lines) => lines.filter((line) => !line.includes('://')).map((line) => line.trimEnd().length))
    .sort((a, b) => a - b)
  return Math.max(NARROWEST, lengths[Math.floor(lengths.length * 0.95)] ?? LONG_NOTE)
}

function learnGaps(layout: ChangelogLayout, releases: readonly Placed[]): Style['gapBetween'] {
  const seen = releases.slice(0, 10).flatMap((release) => {
    const headEnd = release.start + releaseHeadOf(layout, release).length
    const parts = release.parts().filter(({ start }) => start >= headEnd)
    return parts.map(({ type, gap }, at) => ({ pair: `${parts[at - 1]?.type ?? 'release'} ${type}`, gap }))
  })
  const gaps = groupBy(seen, ({ pair }) => pair)
  return (above, below) => {
    const usual = commonest(gaps.get(`${above} ${below}`)?.slice(0, 15) ?? [], ({ gap }) => gap)?.gap
    // Without a blank line, a paragraph would run on from whatever stands above it.
    if (below === 'prose' || above === 'prose') return Math.max(1, usual ?? 1)
    return usual ?? (above === 'note' && below === 'note' ? 0 : 1)
  }
}
