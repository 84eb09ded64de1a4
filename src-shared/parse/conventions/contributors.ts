import { memoize } from '../../base/collections'
import { inlineText } from '../../markup/plain-text'
import { type Block, LABEL_LEVEL, leadOf } from '../blocks/block'
import { ANNOUNCES, THANKS } from '../notes/remarks'
import type { Section } from '../notes/section'
import type { Convention } from './convention'

/** `New Contributors`, `❤️ Thank You`, `Committers: 3`. */
const CONTRIBUTORS =
  /^\W*(?:(?:new |first-time |our |all )?contributors(?: to this release)?|committers(?:: \d+)?|credits|(?:special |many )?thanks(?: to)?|thank you|acknowledge?ments|authors|sponsors)(?: :\w+:?)?\W*$/i
/** `@dev-one made their first contribution in #12`. */
const FIRST_CONTRIBUTION = 'made their first contribution'

/** `Thanks to:` or `**Thanks to:**`, but not `:tada:`. */
const ENDS_WITH_COLON = /(?<!:\w{1,30}):[*_]*$/

const MAY_THANK = /^.{0,60}(?:thank|kudos|shout|credit|welcome|contribut|authors:|made possible|ould not)/i
const MAX_THANKS_LENGTH = 600

/** A line that leads in to the names does not end their section. */
const listsPeople = memoize(
  ({ name, level, parent }: Section) =>
    CONTRIBUTORS.test(name) || (level > LABEL_LEVEL && CONTRIBUTORS.test(parent?.name ?? '')),
)

export const contributors: Convention = (block, walker, blocks, index) => {
  if (listsPeople(walker.section) || (block.type === 'item' && leadOf(block).includes(FIRST_CONTRIBUTION))) {
    walker.passOver(block, 'contributors')
    return 1
  }
  // What a colon announces is part of the text above it.
  if (!isThanks(block) || (walker.isInProse && endsWithColon(blocks[index - 1]))) return 0
  const next = blocks[index + 1]
  const parts = next?.type === 'paragraph' && endsWithColon(block) ? [block, next] : [block]
  for (const part of parts) walker.passOver(part, 'contributors')
  return parts.length
}

function isThanks(block: Block): boolean {
  if (block.type !== 'paragraph' || !MAY_THANK.test(block.text)) return false
  const text = inlineText(block.text.slice(0, MAX_THANKS_LENGTH))
  return THANKS.test(text) && !ANNOUNCES.test(text)
}

function endsWithColon(block: Block | undefined): boolean {
  return block?.type === 'paragraph' && ENDS_WITH_COLON.test(block.text)
}
