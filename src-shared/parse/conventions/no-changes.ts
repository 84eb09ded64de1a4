import { inlineText } from '../../markup/plain-text'
import { type Block, isItem, leadOf } from '../blocks/block'
import { BYLINE } from '../notes/build-entry'
import { namesSubject } from '../notes/label'
import type { Convention } from './convention'

/** `No changes.`, `No user-facing changes since 1.2.0`, `Nothing has changed`, `Version bump only`. */
const NO_CHANGES =
  /^\W*(?:(?:there (?:were|are) )?no (?:[\w-]+ ){0,2}changes?|nothing (?:has )?changed|nothing (?:new|notable|to report)|version bump only)(?: yet| so far| (?:since|in|for|between|from) (?:[^.,;]|\.\d){1,40})?(?:[.,;:( -]+(?:just |only )?(?:an? )?(?:version bump|re-?release|(?:bumped|released) (?:only )?to)\b.*)?\W*$/i
/** `None.`, `N/A`, `Nothing yet`. */
export const NONE = /^\W*(?:none|n\/a|nothing)(?: yet| so far| (?:in|for) this (?:release|version))?\W*$/i
/** `v1.2.0`, as a release's whole description. */
const ONLY_A_TAG = /^v\d+(?:\.\d+)+$/
const MAY_SAY_NOTHING = /^[\W_]*(?:no|n\/a|there|version|v\d)/i
const MAX_LENGTH = 120

/** A paragraph or bullet that says only that there is nothing to say. */
export const noChanges: Convention = (block, walker, blocks, index) => {
  if (isEmptyGroup(block)) {
    walker.passOver(block, 'signpost')
    return 1
  }
  if (
    block.type === 'item'
      ? !block.children.slice(1).every(isByline)
      : block.type !== 'paragraph' || walker.isInProse
  )
    return 0
  const markdown = leadOf(block)
  if (markdown.length > MAX_LENGTH || !MAY_SAY_NOTHING.test(markdown)) return 0
  const text = inlineText(markdown)
  // "None" among other bullets is a note that its author left blank, which an editor should see.
  const isAlone = !isItem(block) || (!isItem(blocks[index - 1]) && !isItem(blocks[index + 1]))
  const isTag = !isItem(block) && ONLY_A_TAG.test(text)
  if (!isTag && !NO_CHANGES.test(text) && !(isAlone && NONE.test(text))) return 0
  walker.passOver(block, 'placeholder')
  return 1
}

/** A label with nothing nested in it but `(none)`. */
function isEmptyGroup(block: Block): boolean {
  if (!isItem(block) || block.children.length !== 2) return false
  const [, only] = block.children
  return isItem(only) && only.children.length === 1 && NONE.test(leadOf(only)) && namesSubject(leadOf(block))
}

function isByline(block: Block): boolean {
  return BYLINE.test(leadOf(block))
}
