import { isItem } from '../blocks/block'
import { headOf, hasCredits } from '../blocks/table'
import { isListName } from '../notes/kinds'
import type { Convention } from './convention'

/** A lower heading with no words of its own, straight above code or a table, goes on from the text before it. */
export const illustration: Convention = (block, walker, blocks, index) => {
  if (block.type !== 'heading' || !walker.isInProse) return 0
  const next = blocks[index + 1]
  const isFigure = next?.type === 'code' || (next?.type === 'table' && !hasCredits(headOf(next)))
  if (!isFigure || walker.section.level === 0 || block.level <= walker.section.level) return 0
  // Such a heading names the notes below its figure.
  if (isListName(block.text) && isItem(blocks[index + 2])) return 0
  walker.addProse(block)
  walker.addProse(next)
  return 2
}
