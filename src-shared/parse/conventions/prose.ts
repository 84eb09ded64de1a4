import { readCredits } from '../notes/credit'

import type { Convention } from './convention'

/** `Bug fixes`, `New features`: where a project that uses no bullets gives each note a paragraph. */
const LIST_SECTION = /^(?:bug ?fixes|fixes|fixed|(?:new )?features|added|changed|breaking changes)$/i

/** Paragraphs in a row, with their examples and tables, are one entry: a theme, a known issue, a notice. */
export const prose: Convention = (block, walker, blocks, index) => {
  const credited = block.type === 'paragraph' ? readCredits(block.text) : null
  if (walker.isScrap && !(credited?.closed && credited.markdown)) return 0
  walker.addProse(block)
  if (credited?.closed || (LIST_SECTION.test(walker.section.name) && blocks[index + 1]?.type === 'paragraph'))
    walker.endProse()
  return 1
}
