import { InputError } from '../../../base/errors'
import { count } from '../../../base/count'
import { compareVersions, parseVersion, UNRELEASED } from '../../../model/version'
import { notesOf } from '../../document/document'
import type { Publication, ToolOutput } from '../plan/plan'
import { headingLike, headOf, type Stamp, withRangeFrom } from '../style/heading'
import { type Layout, layoutOf, type Placed } from '../style/layout'
import { learnStyle } from '../style/style'
import { applySplices, blankLines, gapAbove, insertion, isBlankLine, type Splice } from '../syntax/lines'
import { refuseIfOther } from './already-there'
import { fillSection } from './fill-section'
import { linkChanges, OPEN_RANGE } from './link-definitions'
import { NoteWriter } from './note-lines'

export interface Changelog {
  readonly path: string
  readonly text: string
}

export interface Inserted {
  /** The same as before, if the release was there already. */
  readonly text: string
  /** What was added, with `\n` for line ends. */
  readonly section: string
  readonly warnings: readonly string[]
}

/** Enough releases to have met the rarer sections. */
const MODELS = 30

/**
 * Puts a release into a changelog, or throws an `InputError` that says why it cannot. A changelog with no release
 * yet takes its style from `forerunner`.
 */
export function insertRelease(
  { path, text }: Changelog,
  publication: Publication,
  { section, heading, notes, marker }: ToolOutput = {},
  forerunner?: Changelog,
): Inserted {
  const { project, version, date, document } = publication
  const layout = layoutOf(path, text)
  const compare = (a: string | null, b: string | null): number => compareVersions(a, b, project.scheme)
  const releases = releasesOfProject(layout, publication)
  const same = releases.find((release) => compare(release.version, version) === 0)
  if (same && !same.awaitsDate) {
    refuseIfOther(layout, same, publication)
    return { text, section: '', warnings: [] }
  }

  const pending =
    same ?? releases.find((each) => each.version === UNRELEASED || each.start === each.bodyStart)
  const published = releases.filter((release) => release !== pending && release.version !== null)
  const model = published.length === 0 && forerunner ? layoutOf(forerunner.path, forerunner.text) : layout
  const models =
    model === layout ? published : model.releases.filter((each) => parseVersion(each.version ?? ''))
  const descending = models.toSorted((a, b) => compare(b.version, a.version))
  const lower = descending.filter((release) => compare(release.version, version) < 0)
  const neighbours = [...lower, ...descending.slice(0, descending.length - lower.length).reverse()].slice(
    0,
    MODELS,
  )
  const isFinal = (each: string | null): boolean => !parseVersion(each ?? '', project.scheme)?.prerelease
  const previous = lower.find((release) => isFinal(release.version) || !isFinal(version))?.version ?? null
  const stamp: Stamp = { version, date, previous }

  const style = learnStyle(model, neighbours.length > 0 || !pending?.entries.length ? neighbours : [pending])
  const writer = new NoteWriter(layout, style, document.draft)
  const headEnd = pending ? pending.start + headOf(layout, pending).length : 0
  const sources = [...notesOf(document), ...document.omissions.map(({ note }) => note)].flatMap(
    ({ origin }) => origin?.entries ?? [],
  )
  // Notes that come from elsewhere leave the file's own pending ones exactly as they are.
  const moves =
    same !== undefined ||
    sources.some(({ file, release }) => file === path && release.version === pending?.version)
  const parts = (moves && pending?.parts().filter(({ start }) => start >= headEnd)) || []
  const drawnOn = new Set(notesOf(document).map(({ origin }) => origin?.entry.release.version))
  const earlier = published.filter((release) => drawnOn.has(release.version))
  const { released, waiting, left } = fillSection(document, path, parts, earlier, style, writer, notes)
  if (same && left > 0) {
    throw new InputError(
      `Nothing was written: ${path} already has ${version}, at line ${same.line}, with ${count(left, 'note')} that the draft neither includes nor drops.`,
    )
  }

  const order = { isNewest: lower.length === models.length, isOldestFirst: isOldestFirst(releases, compare) }
  const links = linkChanges(layout, neighbours, stamp, [...writer.definitions.values()], order)
  if (links.own.length > 0) released.close({ type: 'prose', lines: links.own })
  const head =
    heading?.trim().split('\n') ?? headingLike(model, neighbours, stamp, pending && headOf(layout, pending))
  const lines = section?.trim().split('\n') ?? [...head, ...released.lines()]

  const splices = section === undefined ? [...links.splices] : []
  const gap = blankLines(style.releaseGap)
  if (same) {
    splices.push({
      start: same.start,
      endExclusive: same.endExclusive,
      lines: [...lines, ...waiting.lines()],
    })
  } else {
    const stays = moves ? waiting.lines() : layout.lines.slice(headEnd, pending?.endExclusive ?? 0)
    if (pending) splices.push(emptied(layout, pending, stays, order.isNewest ? version : null))
    const headed = releases.filter((release) => release.start < release.bodyStart)
    const isBelow = (release: Placed): boolean =>
      compare(release.version, version) < 0 !== order.isOldestFirst
    const markerAt = marker ? layout.lines.findIndex((line) => line.includes(marker.trim())) : -1
    const next = headed.find(
      (release) =>
        release.start > markerAt && isBelow(release) && (release !== pending || order.isOldestFirst),
    )
    const end =
      releases.at(-1)?.endExclusive ?? layout.lines.length - gapAbove(layout.lines, layout.lines.length)
    if (next) {
      const isCramped =
        next.start > 0 && !isBlankLine(layout.lines[next.start - 1]) && next.start - 1 === markerAt
      splices.push(insertion(next.start, [...(isCramped ? [''] : []), ...lines, ...gap]))
    } else {
      const at = markerAt >= 0 && headed.every(({ start }) => start < markerAt) ? markerAt + 1 : end
      const isCramped = at < layout.lines.length && !isBlankLine(layout.lines[at])
      const isFirst =
        at === 0 || (pending?.start === pending?.bodyStart && pending !== undefined && stays.length === 0)
      splices.push(insertion(at, [...(isFirst ? [] : gap), ...lines, ...(isCramped ? [''] : [])]))
    }
  }

  const after = applySplices(text, splices)
  checkReadsBack(layout, layoutOf(path, after), pending, version, compare)
  const warnings = [
    ...(layout.hasContents ? [`${path} has a table of contents, which is left as it is.`] : []),
    ...(left > 0
      ? [`${count(left, 'note')} that the draft does not include will stay pending in ${path}.`]
      : []),
    ...(order.isNewest
      ? []
      : [`${version} is lower than ${descending[0]?.version}, the newest release in ${path}.`]),
  ]
  return { text: after, section: section ?? `${lines.join('\n')}\n`, warnings }
}

/** In a file that several packages share, those of this one. */
function releasesOfProject({ releases }: Layout, { project }: Publication): readonly Placed[] {
  const own = releases.filter(({ packageName }) => packageName === undefined || packageName === project.name)
  return own.some(({ packageName }) => packageName !== undefined) ? own : releases
}

function isOldestFirst(
  releases: readonly Placed[],
  compare: (a: string | null, b: string | null) => number,
): boolean {
  const named = releases.filter(({ version }) => version !== null)
  const steps = named.slice(1).map((release, at) => Math.sign(compare(release.version, named[at]!.version)))
  return steps.reduce((sum, step) => sum + step, 0) > 0
}

/** The pending section with only what waits. Its heading stays, and its link to the commits starts at `newest`. */
function emptied(layout: Layout, pending: Placed, waiting: readonly string[], newest: string | null): Splice {
  const { start, endExclusive } = pending
  const head = headOf(layout, pending).map((line) =>
    newest && OPEN_RANGE.test(line) ? withRangeFrom(line, newest) : line,
  )
  if (head.length > 0) return { start, endExclusive, lines: [...head, ...waiting] }
  const lines = waiting.slice(waiting.findIndex((line) => !isBlankLine(line)))
  // Notes that had no heading leave no second run of blank lines behind.
  let end = endExclusive
  while (lines.length === 0 && isBlankLine(layout.lines[end]) && pending !== layout.releases.at(-1)) end++
  return { start, endExclusive: end, lines }
}

/** The last guard: the file must have gained this release, and every other must say what it did. */
function checkReadsBack(
  before: Layout,
  after: Layout,
  pending: Placed | undefined,
  version: string,
  compare: (a: string | null, b: string | null) => number,
): void {
  const isOther = (release: Placed): boolean =>
    release.version !== pending?.version &&
    release.version !== UNRELEASED &&
    compare(release.version, version) !== 0
  const summaryOf = ({ releases }: Layout): string =>
    releases
      .filter(isOther)
      .map((release) => `${release.version} ${release.entries.map(({ digest }) => digest).join()}`)
      .join('\n')
  const isThere = after.releases.some((release) => compare(release.version, version) === 0)
  if (isThere && summaryOf(before) === summaryOf(after)) return
  throw new InputError(
    `Nothing was written: ${version} would not read back from ${before.path} as a release of its own. Export the notes, and add them by hand.`,
  )
}
