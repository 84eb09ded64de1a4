import { memoize } from '../../base/collections'
import { inlineText } from '../../markup/plain-text'
import { leadOf } from '../blocks/block'
import type { Section } from '../notes/section'
import { boilerplate } from './convention'

/** `New Contributors`, `❤️ Thank You`, `Committers: 3`. */
const CONTRIBUTORS =
  /^\W*(?:(?:new |first-time |our |all )?contributors(?: to this release)?|committers(?:: \d+)?|credits|(?:special |many )?thanks(?: to)?|thank you|acknowledge?ments|authors|sponsors)(?: :\w+:?)?\W*$/i
/** `@dev-one made their first contribution in #12`. */
const FIRST_CONTRIBUTION = 'made their first contribution'
/** `Thanks to all our contributors!`. */
const THANKS =
  /^\W*(?:(?:many |special |huge |big )?thanks|thank you|this release was made possible by)\b[^.]{0,300}\bcontribut|^contributions from:|^thank(?:s| you)\W*$/i

const MAY_THANK = /^.{0,20}(?:thank|contributions|made possible)/i
const MAX_THANKS_LENGTH = 600

const listsPeople = memoize((section: Section) => CONTRIBUTORS.test(section.name))

export const contributors = boilerplate('contributors', (block, { section }) => {
  if (listsPeople(section)) return true
  if (block.type === 'item') return leadOf(block).includes(FIRST_CONTRIBUTION)
  return (
    block.type === 'paragraph' &&
    MAY_THANK.test(block.text) &&
    THANKS.test(inlineText(block.text.slice(0, MAX_THANKS_LENGTH)))
  )
})
