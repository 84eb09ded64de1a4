import { IS, NOUN, NOUNS, pattern } from '../grammar/phrases'
import { objectOf, subjectOf } from '../grammar/roles'
import type { EventRule } from './event-rule'
import { isKept, isTidying } from './lives-on'

const isActedOn = objectOf(/ma[kd]es?|mark(?:s|ed)?|changed?|move[sd]?|extract(?:s|ed)?|split/)
/** The end of a clause, or of ` a private method`. "Private by default" or "public keys" is something else. */
const ENDS = pattern('(?: ', NOUN, ')?(?:$|[,;]| \\(#| and | since | on )')
/** The rest of "made `Pool` public". */
const WITHIN_REACH = pattern('^', NOUNS, ' (?:(?:an? )?public', ENDS, '|part of the public api)')
/** The rest of "made `Pool` private" or "moved `Pool` out of the public API". */
const OUT_OF_REACH = pattern(
  '^',
  NOUNS,
  ' (?:(?:as |to be )?(?:private|internal)',
  ENDS,
  '|out of the public api)',
)
/** The rest of "extracted `Pool` into a separate gem". */
const TO_ANOTHER_PACKAGE = pattern(
  '^',
  NOUNS,
  ' (?:in)?to (?:an? |its |their )?(?:separate|own|standalone) (?:gem|crate|package|library|repo|project)',
)
const isSaidOutOfReach = subjectOf(
  IS,
  /(?:(?<=now |been )(?:made )?(?:an? )?(?:private|internal)|no longer public)/,
  ENDS,
)

/** To its users, a symbol that is made public is added, and one that is put out of their reach is removed. */
export const visibility: EventRule = (mention, { type }) => {
  if (type !== 'symbol') return null
  // The word after the name is what it is made, and not a noun that it describes.
  const isObject = isActedOn({ ...mention, isHead: true })
  const isMade = (result: RegExp): boolean => isObject && result.test(mention.after)
  if (isMade(WITHIN_REACH)) return { event: 'added' }
  const goes = isMade(OUT_OF_REACH) || isMade(TO_ANOTHER_PACKAGE) || isSaidOutOfReach(mention)
  return goes && !isTidying(mention) && !isKept(mention) ? { event: 'removed' } : null
}
