import { inlineText } from '../../markup/plain-text'
import { type Block, isItem, leadOf } from '../blocks/block'
import { kindOfWording } from '../notes/kinds'
import type { Convention } from './convention'

/** `The following people contributed to this release:`, `Thanks to:`. */
const ANNOUNCES_PEOPLE = /\b(?:people|contributors|authors|thanks to)\b(?:[^.]|\.\d){0,80}[:!]$/i
const MAX_LENGTH = 300
/** `Dev One`, `dev-one`, `Dev van Two (3)`, `Dev One <one@example.com>`. */
const PERSON =
  /^[\p{L}\d@.'’_-]+(?: (?:\p{Lu}[\p{L}.'’-]*|d[aei]|del|der|van|von)){0,4}(?: [(<].{1,60}[)>])?(?: \+)?,?$/u

/** A line that announces those who took part, and the list of their names. */
export const nameList: Convention = (block, walker, blocks, index) => {
  if (block.type !== 'paragraph' || !isItem(blocks[index + 1])) return 0
  if (block.text.length > MAX_LENGTH || !ANNOUNCES_PEOPLE.test(block.text)) return 0
  let end = index + 1
  while (isItem(blocks[end])) end++
  const list = blocks.slice(index + 1, end)
  // A name may be spelled in any way, so most of them are enough.
  if (list.filter(isPerson).length <= (list.length * 2) / 3) return 0
  for (const part of [block, ...list]) walker.passOver(part, 'contributors')
  return end - index
}

function isPerson(item: Block): boolean {
  const text = inlineText(leadOf(item))
  return PERSON.test(text) && !kindOfWording(text)
}
