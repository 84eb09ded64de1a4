import { leadOf } from '../blocks/block'
import { readCredits } from '../notes/credit'
import { isListName } from '../notes/kinds'
import type { Convention } from './convention'

/** Paragraphs in a row, with their examples and tables, are one entry: a theme, a known issue, a notice. */
export const prose: Convention = (block, walker, blocks, index) => {
  const credited = block.type === 'paragraph' ? readCredits(block.text) : null
  if (walker.isScrap && !(credited?.closed && credited.markdown)) return 0
  walker.addProse(block)
  // Under "Bug fixes", a project that uses no bullets gives each note a paragraph.
  const isListed =
    isListName(walker.section.name) && blocks[index + 1]?.type === 'paragraph' && !leadOf(block).endsWith(':')
  if (credited?.closed || isListed) walker.endProse()
  return 1
}
