import { type Block, isItem, leadOf } from '../blocks/block'
import { readCredits } from '../notes/credit'
import { isListName, kindOfWording } from '../notes/kinds'
import type { Convention } from './convention'

/** `spool-size`, `` `flush(all)` ``, `https://example.com`, `Mail: list@example.com`. */
const VALUE = /^(?:`[^`]+`|[!-~]+|\w+: (?:https?:|[\w.+-]+@)\S+)[,.]?$/
/** How a paragraph opens if it can only speak of the note above: `This fix…`, `Previously, it…`, GNU's `(flush): …`. */
export const OF_ONE_NOTE =
  /^(?:Th(?:is|at) (?:change|fix|issue|bug|option|setting|feature|will(?! be the (?:last|final|first))|should|allows|makes|means) |Previously(?! \w+ed )\b|(?:Example|Syntax|Usage):|\([\w\\, ]+\): )/
/** Among paragraphs, `This is because…` does too, but not `This release…` or `This library works…`. */
const EXPLAINS =
  /^Th(?:is|at) (?!(?:\w+ )?(?:release|version))(?:\w+(?:s|ed)|is|an?|can|could|may|might|would|did|had|also|only|now)\b/
/** A paragraph that is only an address. */
const ADDRESS = /^<?https?:\S+$/

/** Paragraphs in a row, with their examples and tables, are one entry: a theme, a known issue, a notice. */
export const prose: Convention = (block, walker, blocks, index) => {
  const credited = block.type === 'paragraph' ? readCredits(block.text) : null
  if (walker.isScrap && !(credited?.closed && credited.markdown)) return 0
  walker.addProse(block)
  const announces = block.type === 'paragraph' && block.text.endsWith(':')
  const values = announces ? valuesAt(blocks, index + 1, block.text.startsWith('`')) : []
  for (const value of values) walker.addProse(value)
  const next = blocks[index + 1 + values.length]
  const ends = credited?.closed || startsNote(next, leadOf(block), walker.section.name)
  if (ends && !isOnlyCredit(next)) walker.endProse()
  return 1 + values.length
}

/**
 * The list that starts here, if it only completes a sentence: names or addresses, one to a bullet. A sentence about
 * one piece of code may go on in clauses too.
 */
export function valuesAt(blocks: readonly Block[], start: number, takesClauses = false): Block[] {
  let end = start
  for (let next; isItem((next = blocks[end])); end++) {
    const text = leadOf(next)
    if (next.children.length > 1 || !(VALUE.test(text) || (takesClauses && isClause(text)))) return []
  }
  return blocks.slice(start, end)
}

/** `` `0` if the spool is empty ``, `it throws on exit`. */
function isClause(text: string): boolean {
  return /^[\p{Ll}`]/u.test(text) && !kindOfWording(text) && readCredits(text).credits.length === 0
}

/** `(#12) by @dev-one`, as a paragraph of its own below the text that it credits. */
function isOnlyCredit(block: Block | undefined): boolean {
  return block?.type === 'paragraph' && block.text.startsWith('(') && readCredits(block.text).markdown === ''
}

/** A paragraph may explain the one above, and an address on a line of its own may cut a sentence in two. */
function isRestOf(above: string, text: string): boolean {
  return (
    OF_ONE_NOTE.test(text) ||
    EXPLAINS.test(text) ||
    ADDRESS.test(text) ||
    (ADDRESS.test(above) && /^\p{Ll}+ /u.test(text))
  )
}

/** A project that uses no bullets gives each note a paragraph: under "Bug fixes", or with a verb such as "Fixed". */
function startsNote(next: Block | undefined, above: string, sectionName: string): boolean {
  if (next?.type !== 'paragraph' || above.endsWith(':') || isRestOf(above, next.text)) return false
  return isListName(sectionName) || (kindOfWording(above) !== null && kindOfWording(next.text) !== null)
}
