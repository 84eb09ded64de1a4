import { namesObjectOf } from '../grammar/apposition'
import { IS, MODIFIERS, NOUN, pattern } from '../grammar/phrases'
import { objectOf, subjectOf } from '../grammar/roles'
import type { EventRule } from './event-rule'
import { isTidying, livesOn } from './lives-on'

const isRemoved = objectOf(
  /(?:remove[sd]?|removal of|removing|drop(?:s|ped)?|delete[sd]?|eliminate[sd]?|unexport(?:s|ed)?)(?::? (?:the )?(?:deprecated )?support (?:for|of))?|stop(?:ped)? serving|g[eo]t rid of/,
)
const namesRemoved = namesObjectOf(/remove[sd]?|drop(?:s|ped)?/)
const isSaidToGo = subjectOf(
  IS,
  /(?:removed|dropped|deleted|gone|defunct)(?=$|[,;:)]| [-–—(#[]| (?:from|in|(?<=removed )on|as|because|since|due|and|but|so|to|for|without|with|now|too|altogether|following|after|[a-z]+ly)\b)|no longer (?:available|supported|served|exists?|accepted|respected|honou?red|recogni[sz]ed|exported|exposed|defined|published|provided|part of)\b(?! (?:when|if|for|on|with|as|by default)\b)|do(?:es)? not exist any ?more|not (?:a )?part of (?:the )?public api any ?more|can no longer be (?:specified|served)\b(?! (?:when|if|with|together|as)\b)/,
)
/** `a removal of the deprecated field `, wherever it stands in its sentence. */
const REMOVAL_OF = pattern(
  '(?<!\\b(?:for|before|until|after|revert\\w*|und[oi]\\w*|announc\\w+) (?:the )?)\\b(?:a|the) removal of ',
  MODIFIERS,
  '$',
)
/** "Dropped `use_ssl` support" removes the name, where it is spelled as no product or format is. */
const SUPPORT = /^ support(?:$|[,;]| \(| from)/
const SPELLED_AS_A_SETTING = /_|^[a-z]+[A-Z]|^-/
/** `no longer has a `, before an option or the like. */
const NO_LONGER_HAS =
  /\b(?:no longer (?:has|have|(?:take|accept|support|expose|export|provide)s?)|there is no (?:longer|more)|now has no) (?:the |an? )?(?:deprecated |legacy |old )?$/
/** ` parameter`, which ends the clause: the name goes, and not one use of it. */
const CALLED_A_NAME = pattern('^ (?:environment )?', NOUN, '(?:$|[,;]| \\(| and | to match )')
/** `the deprecated and removed `, which only describes the name. */
const LONG_GONE = /\bthe \w+ and removed $/
/** `, which was removed in 1.2`, which does so too. */
const WENT_EARLIER = /^(?: \w+)?,? (?:which|that) (?:was|were) removed in v?\d/
/** `Removed`, `Deprecation removals`, `dropped these metrics:`, `the old flags have been removed:`. */
const CAPTION =
  /(?:^(?:\w+ )?|[:\]] )(?:removed?|drop(?:ped)?|deleted?)(?:$|:| (?![^(]*(?<! (?:from|in|of) )§)(?:\S+ ){0,5}?\w+s\b| and backw)|^removed [\w -]+$|^(?:\w+ )?removals?$|\b(?:are|were|have(?: \w+)?) (?:now )?(?:been )?(?:removed|dropped)\b/

/** ` is removed in v2.0`, which may be this release or a later one. */
const REMOVED_IN = /^[^§,;]{0,30} (?:is|are) removed in v?(\d+(?:\.\d+)+)/

export const removed: EventRule = (mention, subject) => {
  const { type } = subject
  const { before, after, caption, heading, candidates } = mention
  const { text, value } = candidates[subject.place]!
  const isHead = mention.isHead || (SUPPORT.test(after) && SPELLED_AS_A_SETTING.test(text))
  const goes =
    isRemoved({ ...mention, isHead }) ||
    (isHead && REMOVAL_OF.test(before)) ||
    namesRemoved(mention, type) ||
    isSaidToGo(mention) ||
    CAPTION.test(caption) ||
    (heading === 'removed' && caption !== '' && mention.sentence > 0 && mention.isNews && !mention.isAside) ||
    (NO_LONGER_HAS.test(before) && CALLED_A_NAME.test(after) && value === undefined)
  if (!goes || LONG_GONE.test(before) || WENT_EARLIER.test(after)) return null
  if (type === 'symbol' && isTidying(mention)) return { event: 'mentioned' }
  if (livesOn(mention, subject)) return { event: 'changed' }
  const removalIn = REMOVED_IN.exec(after)?.[1]
  return { event: 'removed', ...(removalIn && { removalIn }) }
}
