import { type Block, isItem, leadOf } from '../blocks/block'
import { readCredits } from '../notes/credit'
import { readRemark } from '../notes/remarks'
import type { Convention } from './convention'
import { OF_ONE_NOTE, prose } from './prose'

/** How a paragraph opens if it speaks of what stands above it. */
const REFERS_BACK =
  /^\W*(?:(?:in|with) (?:this|these|both)|this|these|it|previously|before|note that|nb|for example|example)\b/i
/** How it opens if it speaks of its release: `This is another minor release`, `Note: …`. */
const OPENS_NOTICE =
  /^\W*(?:(?:in |with )?this (?:is an?[\w -]* )?(?:\w+ )?(?:release|version)|(?:note|warning|important)\W*:)/i
/** `by @dev-one.` */
const SIGNATURE = /^by \S+$/
/** The end of a sentence, or of a credit. */
const IS_CLOSED = /[.!?)\]]$/
/** Shorter words are in every sentence. */
const LONG_WORD = /\p{L}{5,}/gu
/** No note runs on for more blocks than this, and it bounds the search for the next bullet. */
const MAX_BLOCKS = 12

/** A paragraph that goes on from the bullet above it, although it is not indented to match. */
export const sequel: Convention = (block, walker, blocks, index) => {
  const above = blocks[index - 1]
  if (block.type !== 'paragraph' || walker.isScrap || !above || !goesOn(block, blocks, index)) return 0
  if (readRemark(block.text, walker.version)) return 0
  return walker.resumeNote(above) ? prose(block, walker, blocks, index) : 0
}

function goesOn(block: Block, blocks: readonly Block[], index: number): boolean {
  const at = blocks[index - 1]?.type === 'code' ? index - 2 : index - 1
  const bullet = blocks[at]
  if (!isItem(bullet)) return false
  const text = leadOf(block)
  const own = readCredits(text)
  if ((own.credits.length > 0 && own.markdown === '') || SIGNATURE.test(text)) return true
  if (own.closed || OPENS_NOTICE.test(text)) return false

  const following = blocks.slice(index, index + MAX_BLOCKS)
  const end = following.findIndex((next) => next.type === 'item' || next.type === 'heading')
  const isAmongBullets = isItem(following[end])
  // A colon shows that the text belongs with the list below it.
  if (isAmongBullets && /:[*_]*$/.test(leadOf(following[end - 1]!))) return false
  const touches = block.line === blocks[index - 1]!.endLine + 1
  const isInLowerCase = /^\p{Ll}+ /u.test(text)
  if (touches ? isInLowerCase || at < index - 1 : isInLowerCase && !IS_CLOSED.test(leadOf(bullet)))
    return true
  if (leadOf(bullet).endsWith(':') && bullet.children.length === 1) return true

  // Below a longer list, a paragraph may speak of any of its notes, or of them all.
  const [before, twoBefore] = [blocks[at - 1], blocks[at - 2]]
  const refersBack = REFERS_BACK.test(text)
  if ((refersBack && isAmongBullets) || OF_ONE_NOTE.test(text)) return true
  // GNU's NEWS files give a note a title of one line, and explain it at the margin.
  const isTitle = bullet.line === bullet.endLine && !IS_CLOSED.test(leadOf(bullet))
  if (isTitle && block.type === 'paragraph' && block.indent === 0 && /[.:]$/.test(text))
    if (isAmongBullets || sharesWord(leadOf(bullet), text)) return true
  const isAlone = before?.type === 'paragraph' ? isAmongBullets || isItem(twoBefore) : !isItem(before)
  const title = isAlone ? readCredits(leadOf(bullet)) : null
  return title !== null && title.credits.length > 0 && (refersBack || sharesWord(title.markdown, text))
}

function sharesWord(title: string, text: string): boolean {
  const words: string[] = text.toLowerCase().match(LONG_WORD) ?? []
  return (
    title
      .toLowerCase()
      .match(LONG_WORD)
      ?.some((word) => words.includes(word)) ?? false
  )
}
