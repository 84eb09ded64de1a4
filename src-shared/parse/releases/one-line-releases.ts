import { compareVersions } from '../../model/version'
import { type Block, isItem, LABEL_LEVEL, leadOf } from '../blocks/block'
import { findDate } from '../dates/date'
import { readReleaseHeading } from './release-heading'
import { isChangelogTitle } from './title'

/** The `1.2.0` or `**v1.2.0**` that a line opens with. */
const VERSION = /^[*_`]*v?(?:\d+(?:\.\d+)+(?:-?[a-z]+[.\d]*)?|20\d{6})[*_`]*(?=[\s:,(])/
/** What stands between a version, its date and its note. */
const GAP = /^[\s:,()[\]*_–—-]*/
const AFTER_DATE = /^[)\]*_]*[\s:,–—-]*/
/** `1.2.0 released on 9 March`, which is news of a release and not its notes. */
const ONLY_WHEN = /^\S+ \[?(?:(?:is|was) )?(?:released|out|published)\b/i
/** Fewer lines than this may open with numbers by chance. */
const MIN_RELEASES = 3

/**
 * Makes a heading and a note of each line that holds both: `- 1.2.0 (2024-03-09) Flush on exit`. The clauses of a
 * licence are numbered so too, but count up, and stand in no changelog.
 */
export function splitOneLineReleases(blocks: readonly Block[], isChangelog: boolean): readonly Block[] {
  const start = isChangelog
    ? 0
    : blocks.findIndex((block) => block.type === 'heading' && isChangelogTitle(block.text))
  if (start < 0) return blocks
  const next = isChangelog
    ? -1
    : blocks.findIndex((block, index) => index > start && block.type === 'heading')
  const end = next < 0 ? blocks.length : next
  const parts = blocks.map((block, index) => (index < start || index >= end ? null : partsOf(block)))
  const headings = parts.flatMap((part) => (part && readReleaseHeading(leadOf(part[0]!))) ?? [])
  const falls = headings.filter(
    ({ version }, index) => index > 0 && compareVersions(headings[index - 1]!.version, version) > 0,
  )
  const areReleases =
    headings.length >= MIN_RELEASES &&
    (falls.length > headings.length / 2 || headings.every(({ date }) => date))
  return areReleases ? blocks.flatMap((block, index) => parts[index] ?? block) : blocks
}

function partsOf(block: Block): Block[] | null {
  const [lead, ...nested] = isItem(block) ? block.children : [block]
  const version = lead?.type === 'paragraph' ? VERSION.exec(lead.text)?.[0] : undefined
  if (!lead || !version || ONLY_WHEN.test(leadOf(lead))) return null
  const rest = leadOf(lead).slice(version.length)
  const afterGap = rest.replace(GAP, '')
  const date = findDate(afterGap)?.text
  const isDated = date !== undefined && afterGap.startsWith(date)
  const text = isDated ? afterGap.slice(date.length).replace(AFTER_DATE, '') : rest.replace(AFTER_DATE, '')
  const { line, endLine } = lead
  const heading: Block = {
    type: 'heading',
    level: LABEL_LEVEL - 1,
    text: isDated ? `${version} (${date})` : version,
    line,
    endLine: line,
  }
  const note: Block = {
    type: 'item',
    marker: '-',
    children: [{ type: 'paragraph', text, line, endLine }],
    line,
    endLine,
  }
  return text ? [heading, note, ...nested] : [heading, ...nested]
}
