import { inlineText } from '../../markup/plain-text'
import { leadOf } from '../blocks/block'
import type { Convention } from './convention'

/** `Do not use this release`, `This version was yanked`. */
const WITHDRAWN =
  /\b(?:do not|don't) use (?:this|these) (?:release|version)|\bthis (?:release|version) (?:has been|was|is) (?:\w+ly |later |since )?(?:yanked|withdrawn|retracted|pulled|unpublished)|\bthis is a (?:bad|broken) release/i
/** `(yanked)`, in the place of a release's notes. */
const ONLY_THE_WORD = /^\W*(?:yanked|withdrawn|retracted)\W*$/i
const MAY_WITHDRAW = /\b(?:this|these)\s+(?:release|version|is a b)/i

/** A warning not to use a release marks it withdrawn. It stays an entry, even among the downloads. */
export const withdrawal: Convention = (block, walker) => {
  if (block.type !== 'paragraph' && !(block.type === 'item' && walker.entries.length === 0)) return 0
  const markdown = leadOf(block)
  if (walker.entries.length === 0 && ONLY_THE_WORD.test(markdown)) {
    walker.withdrawn = true
    walker.passOver(block, 'release-fact')
    return 1
  }
  if (!MAY_WITHDRAW.test(markdown) || !WITHDRAWN.test(inlineText(markdown))) return 0
  walker.withdrawn = true
  if (block.type === 'item') return 0
  walker.addProse(block)
  return 1
}
