import { memoize } from '../../base/collections'
import { type Block, isItem, type Leaf } from '../blocks/block'
import type { Convention } from './convention'

/** Among more bullets than this, a paragraph is a remark on them. */
const MAX_BULLET_SHARE = 0.3

/** In plain text without bullets, as in GNU's NEWS files, each indented paragraph is a note. */
export const paragraphNote: Convention = (block, walker, blocks, index) => {
  if (block.type !== 'paragraph' || !block.indent || walker.isScrap || walker.isInProse) return 0
  // Straight below a release's heading, one bullet in the release is enough to make paragraphs its introduction.
  const isRemark =
    walker.section.level > 0 ? (bulletShares(blocks).get(block) ?? 1) > MAX_BULLET_SHARE : hasBullets(blocks)
  if (isRemark) return 0
  let end = index + 1
  while (goesOn(block, blocks[end - 1], blocks[end])) end++
  const own = blocks.slice(index, end)
  const { endLine } = own.at(-1) ?? block
  walker.addNote({ blocks: own, section: walker.section, prose: false, line: block.line, endLine })
  return own.length
}

/** An example that is indented further, or whatever a colon announces, is part of the note. */
function goesOn(first: Leaf, last: Block | undefined, next: Block | undefined): boolean {
  if (next?.type === 'code') return true
  if (next?.type !== 'paragraph') return false
  return (
    (next.indent ?? 0) > (first.indent ?? 0) + 1 || (last?.type === 'paragraph' && last.text.endsWith(':'))
  )
}

const hasBullets = memoize((blocks: readonly Block[]) => blocks.some(isItem))

/** For each paragraph, the share of bullets in its stretch between two headings. */
const bulletShares = memoize((blocks: readonly Block[]): Map<Block, number> => {
  const stretches: Block[][] = [[]]
  for (const block of blocks) {
    if (block.type === 'heading') stretches.push([])
    else if (block.type === 'paragraph' || isItem(block)) stretches.at(-1)?.push(block)
  }
  return new Map(
    stretches.flatMap((stretch) => {
      const share = stretch.filter(isItem).length / stretch.length
      return stretch.map((block) => [block, share] as const)
    }),
  )
})
