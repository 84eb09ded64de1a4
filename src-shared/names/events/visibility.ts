import { IS, NOUNS, pattern } from '../grammar/phrases'
import { objectOf, subjectOf } from '../grammar/roles'
import type { EventRule } from './event-rule'
import { isTidying } from './lives-on'

const isActedOn = objectOf(/ma[kd]es?|mark(?:s|ed)?|changed?|move[sd]?|extract(?:s|ed)?|split/)
/** The rest of "made `Pool` public". */
const WITHIN_REACH = /^(?: \w+)? (?:an? )?(?:public|part of the public)\b/
/** The rest of "made `Pool` private" or "moved `Pool` out of the public API". */
const OUT_OF_REACH = pattern(
  '^',
  NOUNS,
  ' (?:(?:as |to be )?(?:private|internal)(?:$|[,;]| \\(| and| since)|out of the public api)',
)
/** The rest of "extracted `Pool` into a separate gem". */
const TO_ANOTHER_PACKAGE =
  /^[^;]{0,60} (?:in)?to (?:an? |its |their )?(?:separate|own|standalone) (?:gem|crate|package|library|repo|project)/
const isSaidOutOfReach = subjectOf(
  IS,
  /(?<=now |been )(?:made )?(?:an? )?(?:private|internal)\b|no longer public/,
)

/** To its users, a name that is made public is added, and one that is put out of their reach is removed. */
export const visibility: EventRule = (mention) => {
  const { after } = mention
  // The word after the name is what it is made, and not a noun that it describes.
  const isMade = (result: RegExp): boolean => result.test(after) && isActedOn({ ...mention, isHead: true })
  if (isMade(WITHIN_REACH)) return { event: 'added' }
  const goes = isMade(OUT_OF_REACH) || isMade(TO_ANOTHER_PACKAGE) || isSaidOutOfReach(mention)
  return goes && !isTidying(mention) ? { event: 'removed' } : null
}
