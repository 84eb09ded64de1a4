import { listedUnder, type Mention, objectOf, subjectOf } from '../grammar/mentions'
import { IS, NOUN, pattern } from '../grammar/phrases'
import type { NameType } from '../name/name'
import type { EventRule } from './event-rule'

const isRemoved = objectOf(
  /(?:remove[sd]?|removal of|removing|drop(?:s|ped)?|delete[sd]?|retire[sd]?)(?: (?:the )?(?:deprecated )?support (?:for|of))?|stop(?:ped)? serving/,
)
const isSaidToGo = subjectOf(
  IS,
  /(?:removed|dropped|deleted|retired|gone)\b(?! (?:when|if|after|before|on|once|by|during|twice|support|the|its|an?)\b| [§¤])|no longer (?:available|supported|served|exists?|accepted|recognized|exported)\b(?! (?:when|if|for|on|with|as)\b)/,
)
const isListedAsRemoved = listedUnder(/^(?:(?:\w+ )?removed\b|removals?$)/)

/** `removed unnecessary §`: work on the inside of the program, which leaves the name as it is. */
const TIDYING =
  /\b(?:unnecessary|unneeded|needless|redundant|useless|superfluous|duplicated?|extra|extraneous|spurious|stray|erroneous|incorrect|wrong|invalid|leftover|trailing|leading|empty|some|explicit|dependency|dependencies|usage|calls?|warning|check|use|tests?|references?)\b[^,;:]*$|^(?:deps?|tests?|docs?|ci)\b[^:]{0,20}: |¤ $/
/** ` from the output`: it is taken out of one place, and may live on in others. */
const FROM_A_PLACE =
  /^ (?:is |are |was |were |has been |have been )?(?:removed |dropped )?(?:from|in|on|for|when|if|as|after|before|at) (?!favou?r|v?\d|this release|the (?:public )?api)/
/** ` flag from the examples`: whatever the note calls it, it is still there. */
const FROM_PROSE =
  /\b(?:from|in) (?:\S+ ){0,3}(?:docs?|document(?:ation)?|readme|examples?|tests?|help|output|logs?|logging|messages?|manifests?|lists?|defaults?|templates?)\b/
/** `the deprecated `, `the method `. */
const CALLED_A_NAME = pattern('\\b(?:deprecated|obsolete|legacy|support|', NOUN, ')[^,;:]*$')

export const removed: EventRule = (mention, type) => {
  if (!isRemoved(mention) && !isSaidToGo(mention) && !isListedAsRemoved(mention)) return null
  return { event: livesOn(mention, type) ? 'changed' : 'removed' }
}

function livesOn({ before, after }: Mention, type: NameType): boolean {
  if (TIDYING.test(before) || FROM_PROSE.test(after.split(/[,;]/, 1)[0]!)) return true
  return type === 'symbol' && FROM_A_PLACE.test(after) && !CALLED_A_NAME.test(before)
}
