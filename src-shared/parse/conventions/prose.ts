import { type Block, isItem, leadOf } from '../blocks/block'
import { readCredits } from '../notes/credit'
import { isListName, kindOfWording } from '../notes/kinds'
import type { Convention } from './convention'

/** `spool-size`, `` `flush(all)` ``, `https://example.com`, `Mail: list@example.com`. */
const VALUE = /^(?:`[^`]+`|[!-~]+|\w+: (?:https?:|[\w.+-]+@)\S+)[,.]?$/
/** `This is because…`, but not `This release…`. */
const GOES_ON = /^(?:This|That|Previously)\b(?! (?:\w+ )?(?:release|version))/
/** A paragraph that is only an address. */
const ADDRESS = /^<?https?:\S+$/

/** Paragraphs in a row, with their examples and tables, are one entry: a theme, a known issue, a notice. */
export const prose: Convention = (block, walker, blocks, index) => {
  const credited = block.type === 'paragraph' ? readCredits(block.text) : null
  if (walker.isScrap && !(credited?.closed && credited.markdown)) return 0
  walker.addProse(block)
  const values = block.type === 'paragraph' && block.text.endsWith(':') ? valuesAt(blocks, index + 1) : []
  for (const value of values) walker.addProse(value)
  const next = blocks[index + 1 + values.length]
  const ends = credited?.closed || startsNote(next, leadOf(block), walker.section.name)
  if (ends && !isOnlyCredit(next)) walker.endProse()
  return 1 + values.length
}

/** The list that starts here, if it only completes a sentence: names or addresses, one to a bullet. */
export function valuesAt(blocks: readonly Block[], start: number): Block[] {
  let end = start
  for (let next; isItem((next = blocks[end])); end++)
    if (next.children.length > 1 || !VALUE.test(leadOf(next))) return []
  return blocks.slice(start, end)
}

/** `(#12) by @dev-one`, as a paragraph of its own below the text that it credits. */
function isOnlyCredit(block: Block | undefined): boolean {
  return block?.type === 'paragraph' && block.text.startsWith('(') && readCredits(block.text).markdown === ''
}

/** A paragraph may explain the one above, and an address on a line of its own may cut a sentence in two. */
function isRestOf(above: string, text: string): boolean {
  return GOES_ON.test(text) || ADDRESS.test(text) || (ADDRESS.test(above) && /^\p{Ll}+ /u.test(text))
}

/** A project that uses no bullets gives each note a paragraph: under "Bug fixes", or with a verb such as "Fixed". */
function startsNote(next: Block | undefined, above: string, sectionName: string): boolean {
  if (next?.type !== 'paragraph' || above.endsWith(':') || isRestOf(above, next.text)) return false
  return isListName(sectionName) || (kindOfWording(above) !== null && kindOfWording(next.text) !== null)
}
