import { readCredits } from '../notes/credit'
import type { Convention } from './convention'

/** Paragraphs in a row, with their examples and tables, are one entry: a theme, a known issue, a notice. */
export const prose: Convention = (block, walker) => {
  const isCredited = block.type === 'paragraph' && readCredits(block.text).closed
  if (walker.isScrap && !isCredited) return 0
  if (block.type === 'code' && !walker.isInProse && walker.section.level === 0 && walker.entries.length > 0)
    return 0
  walker.addProse(block)
  if (isCredited) walker.endProse()
  return 1
}
