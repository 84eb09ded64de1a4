import { compareVersions } from '../../model/version'
import { type Block, isItem, LABEL_LEVEL, leadOf } from '../blocks/block'
import { findDate } from '../dates/date'
import { readReleaseHeading } from './release-heading'
import { isChangelogTitle } from './title'

/** The `1.2.0`, `(v1.2.0)` or `**v1.2.0**` that a line opens with, or that follows its date. */
const VERSION = /^[*_`(\s,:–-]*(?:[Vv]ersion )?v?(\d+(?:\.\d+)+(?:-?[a-z]+[.\d]*)?|20\d{6})[*_`)]*(?=[\s:,(])/
/** What stands before a date. */
const GAP = /^[\s:,()[\]*_–—-]*/
/** What stands before the note. */
const BEFORE_NOTE = /^[)\]*_]*[\s:,–—-]*/
/** `1.2.0 released on 9 March`, which is news of a release and not its notes. */
const ONLY_WHEN = /^(?:version )?\S+ \[?(?:(?:is|was) )?(?:released|out|published)\b/i
const MAX_DATE_LENGTH = 60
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
  if (lead?.type !== 'paragraph' || ONLY_WHEN.test(lead.text)) return null
  const before = takeDate(lead.text)
  const [written, version] = VERSION.exec(before.rest) ?? []
  if (!written || (!before.date && !/^[*_`]*\w/.test(written))) return null
  const { date, rest } = before.date
    ? { ...before, rest: before.rest.slice(written.length) }
    : takeDate(before.rest.slice(written.length))
  const text = rest.replace(BEFORE_NOTE, '')
  const { line, endLine } = lead
  const heading: Block = {
    type: 'heading',
    level: LABEL_LEVEL - 1,
    text: date ? `${version} (${date})` : version!,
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

/** The date that a text opens with, if any, and what follows it. */
function takeDate(text: string): { date: string | null; rest: string } {
  const start = text.replace(GAP, '')
  const date = findDate(start.slice(0, MAX_DATE_LENGTH))?.text
  return date && start.startsWith(date)
    ? { date, rest: start.slice(date.length) }
    : { date: null, rest: text }
}
