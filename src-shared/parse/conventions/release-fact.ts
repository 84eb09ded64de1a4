import { inlineText } from '../../markup/plain-text'
import { leadOf } from '../blocks/block'
import { findDate, isDateLine } from '../dates/date'
import { kindOfSection } from '../notes/kinds'
import { findFollowed } from '../releases/follows'
import type { Convention } from './convention'

/** A line that stands with the date: `:release-by: Dev One`, `Dev One <dev@example.com>`, `changes:`. */
const BESIDE_DATE = /^(?::[\w -]{1,30}: .*|[^<>]{1,60}<[^\s<>@]+@[^\s<>]+>|changes:)$/i
/** `Released on 2024-03-09, with thanks to…`, which says more than the date. */
const OPENS_WITH_DATE = /^\W*(?:released|release date|published on)/i
/** `Unreleased`, in the place of a date. */
const NO_DATE_YET =
  /^\W*(?:\w+ release, )?(?:unreleased(?: yet)?|in development|not yet released|not released yet|released (?:on )?[\dxy]{4}-[xm]{2}-[xd]{2}|release date:? (?:tb[ad]|(?:yet )?to be (?:decided|announced)))\W*$/i
/** `09/03/24`, whose year could be either end, or `202x-xx-xx`, perhaps before a link. */
const UNCLEAR_DATE = /^\d\d?\/\d\d?\/\d\d$|^[\dxy]{4}-[xm]{2}-[xd]{2}(?: \W [\w ]{1,30})?$/i
/** `Full Changelog: …`, `See code changes`, `Compare`. */
const COMPARISON =
  /^\W*(?:full (?:change ?log|diff)|see \[?(?:code changes|full)|compare|diff|all changes|commits|https:)/i
/** What may follow the date on its line: `[Diff](https://example.com)`, `(planned for March)`. */
const ASIDE = /^[*_]* +(?:[•·|–—-] +)?(?:\[[^[\]]{1,30}\]\(\S+\)|\([^()]{1,50}\))$/
/** Or those who made the release: `dev-one, dev2`. */
const HANDLES = /^ @?[a-z][\w-]*(?:, @?[a-z][\w-]*)+$/
const MAX_LENGTH = 400

function withoutAside(line: string, date: string): string {
  const [before = '', after = ''] = line.split(date)
  return !/[\p{L}\d]/u.test(before) && (ASIDE.test(after) || (HANDLES.test(after) && !kindOfSection(after)))
    ? date
    : inlineText(line)
}

/** A line about the release itself: its date, or the release that it follows. */
export const releaseFact: Convention = (block, walker) => {
  const isAtTop = walker.entries.length === 0 && walker.section.level === 0
  if (block.type !== 'paragraph' && !(block.type === 'item' && isAtTop && block.children.length === 1))
    return 0
  const markdown = leadOf(block)
  if (markdown.length > MAX_LENGTH) return 0
  const follows = COMPARISON.test(markdown) ? findFollowed(markdown) : null
  const text = inlineText(markdown)
  const date = findDate(text)
  const lines = date && isAtTop ? markdown.split('\n').map((line) => withoutAside(line, date.text)) : []
  const dateLine = lines.find(isDateLine)
  const isDate =
    (date !== null && isDateLine(text)) ||
    (dateLine !== undefined && lines.every((line) => line === dateLine || BESIDE_DATE.test(line)))
  if (dateLine) walker.date ??= findDate(dateLine)
  if (isDate || (isAtTop && OPENS_WITH_DATE.test(text))) walker.date ??= date
  if (!follows && !isDate && !(isAtTop && UNCLEAR_DATE.test(text)) && !NO_DATE_YET.test(text)) return 0
  walker.follows ??= follows ?? (isDate ? findFollowed(markdown) : null)
  walker.awaitsDate ||= isAtTop && NO_DATE_YET.test(text)
  walker.passOver(block, 'release-fact')
  return 1
}
