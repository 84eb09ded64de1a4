import { compareNumbers, parseVersion } from '../../model/version'
import { type Block, type Heading, isItem, LABEL_LEVEL, leadOf } from '../block'
import { BARE_HEADING, readReleaseHeading, readReleaseLine, type ReleaseHeading } from './release-heading'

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

/**
 * Finds the releases by the first of these that the file has: versions in headings, versions on
 * lines or bullets of their own, dates in headings.
 */
export function splitReleases(blocks: readonly Block[], namedAsChangelog: boolean): SplitFile {
  if (blocks.some((block) => block.type === 'heading' && block.release)) return splitAsMarked(blocks)
  const byHeadings = split(blocks, namedAsChangelog, false)
  if (byHeadings.releases.length > 1) return byHeadings
  const byLines = split(blocks.flatMap(promoteReleaseLine), namedAsChangelog, false)
  if (byLines.releases.length > 2 * byHeadings.releases.length) return byLines
  return byHeadings.releases.length === 0 && namedAsChangelog ? split(blocks, true, true) : byHeadings
}

function splitAsMarked(blocks: readonly Block[]): SplitFile {
  const preamble: Block[] = []
  const releases: ReleaseText[] = []
  for (const block of blocks) {
    if (block.type === 'heading' && block.release)
      releases.push({ block, heading: { ...BARE_HEADING, ...block.release }, body: [] })
    else (releases.at(-1)?.body ?? preamble).push(block)
  }
  return { preamble, releases }
}

function split(blocks: readonly Block[], namedAsChangelog: boolean, byDate: boolean): SplitFile {
  const preamble: Block[] = []
  const releases: ReleaseText[] = []
  /** The level of the outermost section heading in the current release. */
  let sectionLevel = Infinity

  for (const block of blocks) {
    const current = releases.at(-1)
    const heading = block.type === 'heading' ? readReleaseHeading(block.text) : null
    if (block.type === 'heading' && heading && (namedAsChangelog || !heading.wordy)) {
      const version = heading.version ?? (byDate ? (heading.date?.dayFirst ?? null) : null)
      const next = { block, heading: { ...heading, version }, body: [] }
      if (startsRelease(next, current, sectionLevel)) {
        if (current && isTitleOf(current, next)) {
          releases.pop()
          const above = releases.at(-1)?.body ?? preamble
          for (const part of [current.block, ...current.body]) above.push(part)
        }
        releases.push(next)
        sectionLevel = Infinity
        continue
      }
    }
    if (block.type === 'heading' && block.level > (current?.block.level ?? 0)) {
      sectionLevel = Math.min(sectionLevel, block.level)
    }
    ;(current?.body ?? preamble).push(block)
  }
  return { preamble, releases }
}

function startsRelease(next: ReleaseText, current: ReleaseText | undefined, sectionLevel: number): boolean {
  const { version, name, date, wordy } = next.heading
  if (version === null) return current?.block.level === next.block.level && current.body.length > 0
  if (!current) return true
  if (restates(next, current)) return false
  const isOtherName = name !== null && name.toLowerCase() !== current.heading.name?.toLowerCase()
  if (date) return !isOtherName || next.block.level <= sectionLevel
  if (next.block.level <= current.block.level) return !(isOtherName && wordy)
  return !isOtherName && !wordy && next.block.level <= sectionLevel
}

/** "Relay 1.4 release notes" or "1.4 highlights" inside 1.4.0. */
function restates({ heading, block }: ReleaseText, current: ReleaseText): boolean {
  const [inner, outer] = [parseVersion(heading.version ?? ''), parseVersion(current.heading.version ?? '')]
  if (!inner || !outer || heading.date || compareNumbers(inner, outer) !== 0) return false
  const isShorter = inner.numbers.length < outer.numbers.length
  if (inner.suffix !== outer.suffix || inner.revision !== outer.revision) return isShorter && heading.wordy
  return isShorter || heading.name !== current.heading.name || block.level > current.block.level
}

/** "1.4" above "1.4.1" and "1.4.0" is a title or a series, with no notes of its own. */
function isTitleOf(outer: ReleaseText, inner: ReleaseText): boolean {
  const version = parseVersion(outer.heading.version ?? '')
  if (!version || version.numbers.length > 2 || outer.heading.date) return false
  return outer.block.level < inner.block.level && !outer.body.some(isItem)
}

/** Makes a heading of a paragraph that is only a version, or of such a bullet above its notes. */
function promoteReleaseLine(block: Block, index: number, blocks: readonly Block[]): Block[] {
  if (block.type !== 'paragraph' && block.type !== 'item') return [block]
  const text = leadOf(block)
  const heading = readReleaseLine(text)
  if (!heading) return [block]
  const [lead = block, ...notes] = block.type === 'item' ? block.children : []
  const hasNotes = block.type === 'item' ? notes.length > 0 : isItem(blocks[index + 1])
  const isSure = block.type === 'item' ? hasNotes && !heading.name : hasNotes || !heading.name
  if (!isSure && !heading.date) return [block]
  return [
    { type: 'heading', level: LABEL_LEVEL - 1, text, line: block.line, endLine: lead.endLine },
    ...notes,
  ]
}
