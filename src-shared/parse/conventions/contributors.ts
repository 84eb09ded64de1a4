import { memoize } from '../../base/collections'
import { inlineText } from '../../markup/plain-text'
import { type Block, leadOf } from '../blocks/block'
import type { Section } from '../notes/section'
import type { Convention } from './convention'

/** `New Contributors`, `❤️ Thank You`, `Committers: 3`. */
const CONTRIBUTORS =
  /^\W*(?:(?:new |first-time |our |all )?contributors(?: to this release)?|committers(?:: \d+)?|credits|(?:special |many )?thanks(?: to)?|thank you|acknowledge?ments|authors|sponsors)(?: :\w+:?)?\W*$/i
/** `@dev-one made their first contribution in #12`. */
const FIRST_CONTRIBUTION = 'made their first contribution'
/** How a paragraph of thanks opens. */
const THANKS = new RegExp(
  `^\\W*(?:${[
    /(?:(?:and|also|as always|finally|many|very|special|huge|big|an?|our|sincere|warm|welcome),? ){0,6}(?:thanks|thank[ -]you|kudos|shout[ -]?outs?)\b/, // Many thanks to dev-one.
    /(?:we|i|please)(?:['’]d| would)?(?: also)?(?: (?:like|want|wish) to)?(?: \w+){0,5} thank\b/, // We would like to thank dev-one.
    /(?:all (?:the )?)?credits? (?:for [^.]{1,80} )?go(?:es)? to\b/, // All the credit goes to dev-one.
    /welcome [^.]{1,100} to the team\b/, // Welcome dev-one to the team!
    /this release (?:was (?:made possible|done thanks)|[wc]ould not have [^.]{1,40} without)\b/, // This release was made possible by dev-one.
    /(?:contributions from|contributors):/, // Contributors: @dev-one
  ]
    .map(({ source }) => source)
    .join('|')})`,
  'i',
)
/** Words with which thanks go on to announce something: `Thanks to dev-one, the spool is now faster`. */
const ANNOUNCES = /\b(?:now|no longer|must|breaking|deprecated|removed|(?<!not )ha(?:s|ve) been)\b/i

/** `Thanks to:` or `**Thanks to:**`, but not `:tada:`. */
const ENDS_WITH_COLON = /(?<!:\w{1,30}):[*_]*$/

const MAY_THANK = /^.{0,60}(?:thank|kudos|shout|credit|welcome|contribut|made possible|ould not)/i
const MAX_THANKS_LENGTH = 600

const listsPeople = memoize((section: Section) => CONTRIBUTORS.test(section.name))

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
