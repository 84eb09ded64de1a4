import { inlineText } from '../../markup/plain-text'
import { asMarkup, type Block, isItem } from '../blocks/block'
import { isDateLine } from '../dates/date'
import { BARE_HEADING } from './release-heading'
import type { ReleaseText, SplitFile } from './split-releases'

/** Fewer dates than this may be the days of one release's work. */
const MIN_DAYS = 4
const MAX_LINE_LENGTH = 40

/**
 * A project may have logged its work by date before it had versions. Where only the last release has lists under
 * dates, those are such a log, and belong to no version.
 */
export function withDatedHistory(file: SplitFile): SplitFile {
  const last = file.releases.at(-1)
  const days = last ? daysIn(last) : []
  const earlier = file.releases.slice(0, -1)
  if (
    !last ||
    days.length < MIN_DAYS ||
    earlier.length < 2 ||
    earlier.some((release) => daysIn(release).length > 0)
  )
    return file
  const start = days[0]!
  const { line, endLine } = last.body[start]!
  const history: ReleaseText = {
    block: { type: 'heading', level: last.block.level, text: '', line, endLine },
    heading: BARE_HEADING,
    body: last.body.slice(start + 1).map(withoutDay),
  }
  return { ...file, releases: [...earlier, { ...last, body: last.body.slice(0, start) }, history] }
}

/** The places of the dates that stand between two lists. */
function daysIn({ body }: ReleaseText): number[] {
  return body.flatMap((block, index) => (isItem(body[index - 1]) && isDay(block) ? index : []))
}

function isDay(block: Block): boolean {
  return (
    block.type === 'paragraph' && block.text.length < MAX_LINE_LENGTH && isDateLine(inlineText(block.text))
  )
}

/** No one of the days is the date of them all. */
function withoutDay(block: Block): Block {
  return isDay(block) ? asMarkup(block) : block
}
