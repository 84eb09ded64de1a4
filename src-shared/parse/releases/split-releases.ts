import { compareNumbers, compareVersions, parseVersion, UNRELEASED } from '../../model/version'
import { type Block, type Heading, isItem } from '../blocks/block'
import { withDatedHistory } from './dated-history'
import { withDatedSentences } from './dated-sentences'
import { splitAtFirstLine } from './first-line'
import { joinMarkedDays } from './marked-days'
import { findNumberedReleases } from './numbered-releases'
import { splitOneLineReleases } from './one-line-releases'
import { BARE_HEADING, readReleaseHeading, type ReleaseHeading } from './release-heading'
import { ONLY_VERSION, promoteAmongHeadings, promoteLines } from './release-lines'
import { expandReleaseTables } from './release-tables'
import { findSeriesReleases } from './series-releases'
import { isSeriesTitle, withoutSeriesTitle } from './series-title'
import { findSinceReleases } from './since-releases'

/** A release's heading and everything up to the next. */
export interface ReleaseText {
  readonly block: Heading
  readonly heading: ReleaseHeading
  readonly body: Block[]
}

export interface SplitFile {
  /** What stands above the first release: all of the file if it has none. */
  readonly preamble: readonly Block[]
  readonly releases: readonly ReleaseText[]
}

/** What a file's path says of it. */
export interface FileHints {
  readonly isChangelog: boolean
  /** Its reader has picked the notes out of its fields, so none of its text is there by chance. */
  readonly isData: boolean
  readonly version: string | null
}

type HeadingReader = (block: Heading) => ReleaseHeading | null

/** Finds a file's releases, and the blocks that belong to each. */
export function splitReleases(blocks: readonly Block[], hints: FileHints): SplitFile {
  if (blocks.some((block) => block.type === 'heading' && block.release))
    return split(blocks, asMarked, () => true)
  const file = withoutSeriesTitle(splitBest(hints.isChangelog ? expandReleaseTables(blocks) : blocks, hints))
  if (hints.version !== null)
    return startsLate(file, hints.version)
      ? { preamble: blocks, releases: [] }
      : spelledAsInPath(file, hints.version)
  return (
    (hints.isChangelog && file.releases.length === 0 && splitAtFirstLine(blocks)) ||
    withDatedHistory(withDatedSentences(joinMarkedDays(file)))
  )
}

/** The file of one release may have other sections above the heading that names it, and all of them are its own. */
function startsLate({ preamble, releases: [only, other] }: SplitFile, version: string): boolean {
  if (other || only?.heading.version !== version || only.heading.date) return false
  return (
    preamble.some(isItem) &&
    preamble.some((block) => block.type === 'heading' && block.level === only.block.level)
  )
}

/** The file `3.2.0.txt` may call its release "v3.2". */
function spelledAsInPath(file: SplitFile, version: string): SplitFile {
  const [only, other] = file.releases
  const written = only?.heading.version
  if (!written || other || !version.startsWith(written) || compareVersions(written, version) !== 0)
    return file
  return { ...file, releases: [{ ...only, heading: { ...only.heading, version } }] }
}

/**
 * Goes by versions in headings. A file with few or none of those is tried for versions on lines or
 * bullets of their own, for dates in headings, and for "Changes since" headings.
 */
function splitBest(blocks: readonly Block[], hints: FileHints): SplitFile {
  const holdsHistory = hints.isChangelog && hints.version === null
  const numbered = holdsHistory ? findNumberedReleases(blocks) : null
  const series = holdsHistory ? findSeriesReleases(blocks) : null
  const byVersion: HeadingReader = (block) => {
    const { text, level } = block
    const heading = numbered?.get(block) ?? series?.get(block) ?? readReleaseHeading(text)
    return heading && isPlausible(heading, level === 1 ? { ...hints, version: null } : hints) ? heading : null
  }
  const byHeadings = split(promoteAmongHeadings(blocks), byVersion, startsRelease)
  if (countVersions(byHeadings) > 1) return byHeadings
  // In the file of one release or series, a line with some other version is about a dependency.
  const byOwnVersion: HeadingReader = (block) => {
    const heading = byVersion(block)
    return heading && isOfSeries(heading.version, hints.version) ? heading : null
  }
  const others = [split(promoteLines(blocks), byOwnVersion, startsRelease)]
  const oneLiners = hints.version === null ? splitOneLineReleases(blocks, hints.isChangelog) : blocks
  if (oneLiners !== blocks) others.unshift(split(promoteLines(oneLiners), byVersion, startsRelease))
  if (holdsHistory) {
    const since = findSinceReleases(blocks)
    const bySince: HeadingReader = (block) => since.get(block) ?? null
    for (const read of [byDate, bySince]) others.push(split(blocks, read, () => true))
  }
  // A stray version or date among the notes must not outvote a real heading.
  return others.reduce(
    (best, other) => (countVersions(other) > 2 * countVersions(best) ? other : best),
    byHeadings,
  )
}

function countVersions({ releases }: SplitFile): number {
  return releases.filter(({ heading }) => heading.version !== null).length
}

const asMarked: HeadingReader = ({ release }) => (release ? { ...BARE_HEADING, ...release } : null)

const byDate: HeadingReader = ({ text }) => {
  const heading = readReleaseHeading(text)
  return heading?.date ? { ...heading, version: heading.version ?? heading.date.dayFirst } : null
}

/** Not "1.1 Introduction" in a manual, nor "Go 1.22" in the file of release 4.0. */
function isPlausible({ version, name, date, wordy }: ReleaseHeading, hints: FileHints): boolean {
  if (date || !(name || wordy)) return true
  if (!hints.isChangelog) return !wordy
  // In the file of 1.2, "Relay 1.2 bug fixes" is a section.
  if (wordy && version === hints.version) return false
  return isOfSeries(version, hints.version)
}

/** Whether a version has the major and minor number of the one in its file's path, if there is one. */
function isOfSeries(version: string | null, inPath: string | null): boolean {
  const [own, named] = [parseVersion(version ?? ''), parseVersion(inPath ?? '')]
  return !own || !named || (own.numbers[0] === named.numbers[0] && own.numbers[1] === named.numbers[1])
}

function split(blocks: readonly Block[], read: HeadingReader, starts: typeof startsRelease): SplitFile {
  const preamble: Block[] = []
  const releases: ReleaseText[] = []
  /** The level of the outermost section heading in the current release. */
  let sectionLevel = Infinity

  for (const block of blocks) {
    const current = releases.at(-1)
    if (block.type === 'heading') {
      const heading = read(block)
      const next = heading && { block, heading, body: [] }
      if (next && starts(next, current, sectionLevel)) {
        if (current && isSeriesTitle(current, next)) {
          releases.pop()
          for (const part of [current.block, ...current.body]) (releases.at(-1)?.body ?? preamble).push(part)
        }
        releases.push(withDateAbove(next, current, preamble))
        sectionLevel = Infinity
        continue
      }
      if (block.level > (current?.block.level ?? 0)) sectionLevel = Math.min(sectionLevel, block.level)
    }
    ;(current?.body ?? preamble).push(block)
  }
  return { preamble, releases }
}

/** A log of commits marks a release with a line such as "Release 1.2" straight below the day's heading. */
function withDateAbove(
  next: ReleaseText,
  current: ReleaseText | undefined,
  preamble: readonly Block[],
): ReleaseText {
  if (next.heading.date) return next
  const above = (current?.body ?? preamble).at(-1) ?? current?.block
  if (above?.type !== 'heading' || above.level > next.block.level || above === current?.body[0]) return next
  const day = readReleaseHeading(above.text)
  return day?.date && day.version === null ? { ...next, heading: { ...next.heading, date: day.date } } : next
}

function startsRelease(next: ReleaseText, current: ReleaseText | undefined, sectionLevel: number): boolean {
  const { version, name, date, wordy, follows, evident } = next.heading
  if (version === null) return current?.block.level === next.block.level && current.body.length > 0
  if (!current) return true
  if (restates(next, current)) return false
  // Inside a release, "Development" or "Main" is a section.
  if (version === UNRELEASED && !evident && next.block.level > current.block.level) return false
  if ((date || evident) && isSeriesTitle(current, next)) return true
  const isOtherName = name !== null && name.toLowerCase() !== current.heading.name?.toLowerCase()
  if (date) return !isOtherName || next.block.level <= sectionLevel
  if (next.block.level <= current.block.level) return !(isOtherName && wordy)
  if (isOtherName || wordy || follows) return false
  return next.block.level <= sectionLevel || comesJustBefore(next, current)
}

/** A file that changed its style may set an older release's heading deeper than the sections of a newer one. */
function comesJustBefore(older: ReleaseText, newer: ReleaseText): boolean {
  const [a, b] = [parseVersion(older.heading.version ?? ''), parseVersion(newer.heading.version ?? '')]
  if (!a || !b || a.numbers.length !== b.numbers.length || compareNumbers(a, b) >= 0) return false
  return a.numbers[0] === b.numbers[0] && ONLY_VERSION.test(older.block.text)
}

/** "Relay 1.4 release notes" or "1.4 highlights" inside 1.4.0. */
function restates({ heading, block }: ReleaseText, current: ReleaseText): boolean {
  const [inner, outer] = [parseVersion(heading.version ?? ''), parseVersion(current.heading.version ?? '')]
  if (!inner || !outer || heading.date || compareNumbers(inner, outer) !== 0) return false
  const isShorter = inner.numbers.length < outer.numbers.length
  if (inner.suffix !== outer.suffix || inner.revision !== outer.revision) return isShorter && heading.wordy
  if (isSeriesTitle(current, { heading, block, body: [] })) return false
  return (
    isShorter ||
    (heading.name === null) !== (current.heading.name === null) ||
    block.level > current.block.level
  )
}
