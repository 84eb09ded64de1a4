import { compareNumbers, compareVersions, parseVersion } from '../../model/version'
import { type Block, isItem, type Item, LABEL_LEVEL, leadOf } from '../blocks/block'
import { readReleaseHeading, readReleaseLine } from './release-heading'

/** `v1.2.0`, `r120`, `**Version 1.2.0:**`. */
export const ONLY_VERSION = /^\W*(?:version |release )?[vr]?\d\S*(?: :)?$/i
/** The `1.2.0 ` or `[1.2.0](https://example.com) ` before a note's words. */
const OPENING_VERSION = /^(?:v?\d+\.\d[\w.-]*|\[v?\d+\.\d[\w.-]*\]\([^\s()]*\)) +(?=\p{L})/u
/** `1.2.0 (2024-03-09)`. */
const VERSION_AND_DAY = /^v?\d+\.\d[\w.-]* [-–( ]*\d{4}-\d\d-\d\d\)?$/

/** Makes a heading of each paragraph that is only a version, and of each such bullet above its notes. */
export function promoteLines(blocks: readonly Block[]): Block[] {
  const goesByBullets =
    blocks.filter((block) => isItem(block) && isItem(block.children[1]) && readReleaseLine(leadOf(block)))
      .length >
    blocks.filter(isItem).length / 2
  return blocks.flatMap((block, index) => {
    const brief = goesByBullets && isItem(block) ? splitBriefRelease(block) : null
    if (brief) return brief
    const heading = block.type === 'paragraph' || isItem(block) ? readReleaseLine(leadOf(block)) : null
    if (!heading) return block
    const isSure = isItem(block)
      ? block.children.length > 1 && !heading.name
      : isItem(blocks[index + 1]) || !heading.name
    if (!isSure && !heading.date) return block
    const [lead = block, ...notes] = isItem(block) ? block.children : []
    return [headingOf(lead), ...notes]
  })
}

/** Among bullets that are releases, one with a single note may have it on its own line. */
function splitBriefRelease(item: Item): Block[] | null {
  const [lead, nested] = item.children
  if (lead?.type !== 'paragraph' || nested) return null
  const version = OPENING_VERSION.exec(lead.text)?.[0]
  if (!version || readReleaseLine(lead.text)?.date) return null
  const note: Block = { ...item, children: [{ ...lead, text: lead.text.slice(version.length) }] }
  return [headingOf({ ...lead, text: version.trim(), endLine: lead.line }), note]
}

/** A release heading that is marked as one. */
interface Marked {
  readonly level: number
  readonly version: string
  readonly name: string | null
}

/**
 * Promotes only lines so plainly a release's that they count among real headings, as when a file changed its style:
 * those with a date, and those whose version falls in order between the headings around them.
 */
export function promoteAmongHeadings(blocks: readonly Block[]): readonly Block[] {
  if (!blocks.some((block) => mayHeadNotes(block) && readReleaseLine(leadOf(block)))) return blocks
  const marked = new Map<Block, Marked>()
  for (const block of blocks) {
    const heading = block.type === 'heading' ? readReleaseHeading(block.text) : null
    if (block.type === 'heading' && heading?.version && !heading.wordy)
      marked.set(block, { level: block.level, version: heading.version, name: heading.name })
  }
  const releases = [...marked.values()]
  const direction = compareVersions(releases[0]?.version ?? null, releases.at(-1)?.version ?? null) || 1
  const isInOrder = (above?: string, below?: string): boolean =>
    !above || !below || compareVersions(above, below) === direction
  let passed = 0
  let isInSection = false

  return blocks.flatMap((block, index) => {
    if (marked.has(block)) passed++
    if (block.type === 'heading') isInSection = !marked.has(block)
    const [lead = block, ...nested] = isItem(block) && mayHeadNotes(block) ? block.children : []
    const heading = lead.type === 'paragraph' ? readReleaseLine(lead.text) : null
    if (!heading?.version || heading.wordy) return block
    const [above, below] = [releases[passed - 1], releases[passed]]
    const neighbour = above ?? below
    const next = nested[0] ?? blocks[index + 1]
    const fits =
      neighbour &&
      (heading.name === null || heading.name === neighbour.name) &&
      (isListedRelease(block) ||
        (next &&
          (next.type !== 'heading' || next.level > neighbour.level) &&
          (isItem(next) || heading.date || ONLY_VERSION.test(leadOf(block))))) &&
      !(isInSection && above && sharesNumbers(above.version, heading.version)) &&
      isInOrder(above?.version, heading.version) &&
      isInOrder(heading.version, below?.version)
    if (fits) return [headingOf(lead, neighbour.level), ...nested]
    return lead === block && heading.date && !heading.name && isItem(next) ? headingOf(block) : block
  })
}

/** A paragraph, or a bullet with a list nested in it. A link within the page belongs to the contents. */
function mayHeadNotes(block: Block): boolean {
  return isItem(block)
    ? (isItem(block.children[1]) || isListedRelease(block)) && !leadOf(block).includes('](#')
    : block.type === 'paragraph'
}

/** Releases from before the changelog began may be listed with only their dates. */
function isListedRelease(block: Block): boolean {
  return isItem(block) && VERSION_AND_DAY.test(leadOf(block))
}

/** A release may say, within each of its sections, which of its pre-releases brought which notes. */
function sharesNumbers(a: string, b: string): boolean {
  const [first, second] = [parseVersion(a), parseVersion(b)]
  return first !== null && second !== null && compareNumbers(first, second) === 0
}

function headingOf(block: Block, level = LABEL_LEVEL - 1): Block {
  return {
    type: 'heading',
    level,
    text: leadOf(block),
    line: block.line,
    endLine: block.endLine,
  }
}
