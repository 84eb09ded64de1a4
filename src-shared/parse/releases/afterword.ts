import { type Block, isItem, RULE_TEXT } from '../blocks/block'
import type { ReleaseText } from './split-releases'

/** With fewer releases than this, nothing shows how the file usually ends one. */
const MIN_RELEASES = 3

/**
 * Where the last release of a file gives way to an appendix or a footer, or else the end of that release. Such text
 * comes after the last bullet, and is set off from it as the text of no other release is.
 */
export function findAfterword(releases: readonly ReleaseText[]): number {
  const body = releases.at(-1)?.body ?? []
  const start = startOfSetOff(body)
  if (start < 0 || releases.length < MIN_RELEASES) return body.length
  const isUsual = releases.filter((release) => startOfSetOff(release.body) >= 0).length > releases.length / 2
  return isUsual ? body.length : start
}

/** The index of the text below the last bullet that a rule sets off, or that returns to the margin from an indented list. */
function startOfSetOff(body: readonly Block[]): number {
  const last = body.findLastIndex(isItem)
  const [item, next] = [body[last], body[last + 1]]
  if (!isItem(item) || !next) return -1
  const lead = item.children[0]
  const isIndented = lead?.type === 'paragraph' && (lead.indent ?? 0) > '- '.length
  if (isIndented && next.type === 'paragraph' && next.indent === 0) return last + 1
  const rule = body.findIndex(
    (block, index) => index > last && block.type === 'markup' && block.text === RULE_TEXT,
  )
  return rule >= 0 && body.slice(rule).some((block) => block.type !== 'markup') ? rule : -1
}
