import { type Block, isItem } from '../blocks/block'
import { readCredits } from './credit'
import type { Mark } from './marks'

/**
 * Whether the credits on a note's nested bullets are those bullets' own. One credit at the very end is the whole
 * note's. So is a closing signature, with its linked author, where nothing above it is signed.
 */
export function creditsEachBullet(blocks: readonly Block[]): boolean {
  if (!blocks.some(isItem)) return false
  const credits = creditsIn(blocks)
  const signed = credits.filter((marks) =>
    marks.some(({ type, form }) => type === 'author' && form === 'link'),
  )
  return signed.length === 1 && signed[0] === credits.at(-1) ? false : credits.length > 1
}

/** The credit of each paragraph that has one, however deep. */
function creditsIn(blocks: readonly Block[]): (readonly Mark[])[] {
  return blocks.flatMap((block) => {
    if (isItem(block)) return creditsIn(block.children)
    const credits = block.type === 'paragraph' ? readCredits(block.text).credits : []
    return credits.length > 0 ? [credits] : []
  })
}

/** A note whose credits were cut, with its nested bullets as they were written. */
export function withBulletsOf(written: readonly Block[], cut: readonly Block[]): Block[] {
  return cut.map((block, index) => (isItem(block) ? written[index]! : block))
}
