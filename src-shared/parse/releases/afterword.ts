import { type Block, isItem, leadOf, RULE_TEXT } from '../blocks/block'
import { kindOfWording } from '../notes/kinds'
import type { ReleaseText } from './split-releases'
import { isChangelogTitle } from './title'

/** With fewer releases than this, nothing shows how the file usually ends one. */
const MIN_RELEASES = 3
const PARAGRAPHS_PER_BULLET = 4

/**
 * Where the last release of a file gives way to an appendix or a footer, or else the end of that release. Such text
 * comes after the last bullet, and is set off from it as the text of no other release is. In a document such as a
 * README, `chapters` is what stands above the releases, and they end where their chapter does.
 */
export function findAfterword(releases: readonly ReleaseText[], chapters: readonly Block[]): number {
  const last = releases.at(-1)
  if (!last) return 0
  const { body } = last
  const own = chapters.findLast((block) => block.type === 'heading')
  if (own && isChangelogTitle(own.text) && own.level < (releases[0]?.block.level ?? 0)) {
    const next = body.findIndex((block) => block.type === 'heading' && block.level <= own.level)
    if (next >= 0) return next
  }
  const rule = body.findIndex(isRule)
  // An appendix may have a bullet or two, among more paragraphs, but none that is worded as a change.
  const rest = rule < 0 ? [] : body.slice(rule)
  const bullets = rest.filter(isItem)
  const isAppendix =
    bullets.length * PARAGRAPHS_PER_BULLET <= rest.length &&
    !bullets.some((item) => kindOfWording(leadOf(item)))
  const start = startOfSetOff(
    rule >= 0 && isAppendix
      ? { ...last, body: body.filter((block, index) => index < rule || !isItem(block)) }
      : last,
  )
  if (start < 0 || releases.length < MIN_RELEASES) return body.length
  const isUsual = releases.filter((release) => startOfSetOff(release) >= 0).length > releases.length / 2
  return isUsual ? body.length : start
}

/** The index of the text below the last bullet that a rule sets off, or that returns to the margin from an indented list. */
function startOfSetOff({ block: heading, body }: ReleaseText): number {
  const last = body.findLastIndex(isItem)
  const [item, next] = [body[last], body[last + 1]]
  if (!next) return -1
  const lead = isItem(item) ? item.children[0] : undefined
  const isIndented = lead?.type === 'paragraph' && (lead.indent ?? 0) > '- '.length
  if (isIndented && next.type === 'paragraph' && next.indent === 0) return last + 1
  const rule = body.findIndex((block, index) => index > last && isRule(block))
  // A rule straight below the heading may only underline it.
  const isSetOff = (body[rule]?.line ?? 0) > heading.endLine + 1
  return isSetOff && body.slice(rule).some((block) => block.type !== 'markup') ? rule : -1
}

function isRule(block: Block): boolean {
  return block.type === 'markup' && block.text === RULE_TEXT
}
