import { releaseHeadOf } from '../style/heading'
import type { ChangelogLayout, Placed } from '../style/layout'
import { blankLines, gapAbove, insertion, isBlankLine, type Splice } from '../syntax/lines'
import { movedOn } from './link-definitions'
import { isHeadless, type Surroundings } from './surroundings'

export interface SectionPlacing {
  readonly section: readonly string[]
  /** What stays below the heading of the pending notes. */
  readonly waiting: readonly string[]
  /** How many blank lines part two releases. */
  readonly gap: number
  /** Text after whose line the releases begin. */
  readonly marker?: string
}

/** Puts a section in version order, and leaves the pending one with only what waits. */
export function placeSection(
  layout: ChangelogLayout,
  around: Surroundings,
  placing: SectionPlacing,
): Splice[] {
  const { same, pending } = around
  const { section, waiting } = placing
  if (same) return [{ start: same.start, endExclusive: same.endExclusive, lines: [...section, ...waiting] }]
  return [...(pending ? [emptied(layout, around, pending, waiting)] : []), added(layout, around, placing)]
}

function added(
  { lines }: ChangelogLayout,
  around: Surroundings,
  { section, waiting, gap, marker }: SectionPlacing,
): Splice {
  const { releases, pending, isOldestFirst, compareTo } = around
  const markerAt = marker ? lines.findIndex((line) => line.includes(marker.trim())) : -1
  const headed = releases.filter((release) => !isHeadless(release) && release.start > markerAt)
  const next = headed.find((release) => (isOldestFirst ? compareTo(release) > 0 : compareTo(release) < 0))
  if (next) {
    const touchesMarker = markerAt >= 0 && next.start === markerAt + 1
    return insertion(next.start, [...blankLines(Number(touchesMarker)), ...section, ...blankLines(gap)])
  }
  const end = releases.at(-1)?.endExclusive ?? lines.length - gapAbove(lines, lines.length)
  const at = markerAt >= 0 && headed.length === 0 ? markerAt + 1 : end
  // In the place of notes that had no heading, it has their blank lines above it already.
  const hasGap = at === 0 || (pending?.endExclusive === at && isHeadless(pending) && waiting.length === 0)
  const touchesNext = at < lines.length && !isBlankLine(lines[at])
  return insertion(at, [...blankLines(hasGap ? 0 : gap), ...section, ...blankLines(Number(touchesNext))])
}

function emptied(
  layout: ChangelogLayout,
  around: Surroundings,
  pending: Placed,
  waiting: readonly string[],
): Splice {
  const { start, endExclusive } = pending
  if (!isHeadless(pending)) {
    const head = releaseHeadOf(layout, pending).map((line) => movedOn(line, around))
    return { start, endExclusive, lines: [...head, ...waiting] }
  }
  const lines = waiting.slice(waiting.findIndex((line) => !isBlankLine(line)))
  // Notes that had no heading leave no second run of blank lines behind.
  let end = endExclusive
  if (lines.length === 0 && pending !== layout.releases.at(-1)) while (isBlankLine(layout.lines[end])) end++
  const touchesAbove = lines.length === 0 && start > 0 && !isBlankLine(layout.lines[start - 1])
  return { start, endExclusive: end, lines: touchesAbove ? [''] : lines }
}
