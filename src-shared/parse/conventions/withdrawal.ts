import { inlineText } from '../../markup/plain-text'
import { leadOf } from '../blocks/block'
import type { Convention } from './convention'

/** `Do not use this release`, `This version was yanked`. */
const WITHDRAWN =
  /\b(?:do not|don't) use (?:this|these) (?:release|version)|\bthis (?:release|version) (?:has been|was|is) (?:\w+ly |later |since )?(?:yanked|withdrawn|retracted|pulled|unpublished)|\bthis is a (?:bad|broken) release/i
const MAY_WITHDRAW = /\b(?:this|these)\s+(?:release|version|is a b)/i

/** A warning not to use a release marks it withdrawn. It stays an entry, even among the downloads. */
export const withdrawal: Convention = (block, walker) => {
  if (block.type !== 'paragraph' && !(block.type === 'item' && walker.entries.length === 0)) return 0
  const markdown = leadOf(block)
  if (!MAY_WITHDRAW.test(markdown) || !WITHDRAWN.test(inlineText(markdown))) return 0
  walker.withdrawn = true
  if (block.type === 'item') return 0
  walker.addProse(block)
  return 1
}
