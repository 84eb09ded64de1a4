import type { Block } from '../blocks/block'
import type { Convention } from './convention'

/** `[1] = https://example.com/bug/12`, `[2] https://example.com`. */
const FOOTNOTE = /^\[\d+\](?: ?[=:])? +https?:\S+$/

function isFootnotes(block: Block | undefined): block is Block {
  return (
    block?.type === 'paragraph' &&
    block.text.startsWith('[') &&
    block.text.split('\n').every((line) => FOOTNOTE.test(line))
  )
}

/** Numbered addresses at the foot of plain text, and the line that announces them. */
export const footnotes: Convention = (block, walker, blocks, index) => {
  const announces = block.type === 'paragraph' && /^.*:$/.test(block.text) && isFootnotes(blocks[index + 1])
  if (!announces && !isFootnotes(block)) return 0
  walker.passOver(block, 'signpost')
  return 1
}
