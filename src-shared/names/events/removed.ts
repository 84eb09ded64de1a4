import { namesObjectOf } from '../grammar/apposition'
import type { Mention } from '../grammar/mentions'
import { IS, NOUN, pattern } from '../grammar/phrases'
import { objectOf, subjectOf } from '../grammar/roles'
import type { EventRule } from './event-rule'
import { isTidying, livesOn } from './lives-on'

const isRemoved = objectOf(
  /(?:remove[sd]?|removal of|removing|drop(?:s|ped)?|delete[sd]?|unexport(?:s|ed)?)(?::? (?:the )?(?:deprecated )?support (?:for|of))?|stop(?:s|ped)? (?:serving|(?:exposing|emitting)(?= the ))|end(?:s|ed)? support for|g[eo]t rid of/,
)
const namesRemoved = namesObjectOf(/remove[sd]?|drop(?:s|ped)?/)
const isSaidToGo = subjectOf(
  IS,
  /(?:removed|dropped|deleted|gone|defunct|discontinued|eliminated)(?=$|[,;:)]| [-–—(#[]| (?:from|in|(?<=removed )on|as|because|since|due|and|but|so|to|for|without|with|now|too|altogether|following|after|[a-z]+ly)\b)|no longer (?:available|supported|served|exists?|accepted|recogni[sz]ed|exported|exposed|defined|published|provided|part of)\b(?! (?:when|if|for|on|with|as|by default)\b)|do(?:es)? not exist any ?more|not (?:a )?part of (?:the )?public api any ?more|can no longer be (?:specified|served)\b(?! (?:when|if|with|together|as)\b)/,
)
/** `is no longer emitted`, `is not supported anymore`. With more words, these tell of one case in which it is so. */
const isSaidToBeOver = subjectOf(
  IS,
  /(?:no longer (?:respected|honou?red|emitted|reported|collected)|not (?:supported|available) any ?more|(?<=now )unsupported)(?:$|[,;]| \(#)/,
)
/** `fix: `, after which the same words describe the fault. */
const TELLS_OF_FAULT = /\b(?:fix\w*|bug|issue|regression)\b/
/** "Dropped `use_ssl` support" removes the name, if it is spelled as a setting is, and not as `gzip` or `macOS`. */
const SUPPORT = /^ support(?:$|[,;]| \(| from)/
const SPELLED_AS_A_SETTING = /_|^[a-z]{2,}[A-Z][a-z]|^-/
/** `no longer has a `, before an option or the like. */
const NO_LONGER_HAS =
  /\b(?:no longer (?:has|have|(?:take|accept|support|expose|export|provide)s?)|there is no (?:longer|more)) (?:the |an? )?(?:deprecated |legacy |old )?$/
/** ` parameter`, which ends the clause: the name goes, and not one use of it. */
const CALLED_A_NAME = pattern('^ (?:environment )?', NOUN, '(?:$|[,;]| \\(| and | to match )')
/** `the deprecated and removed `, which only describes the name. */
const LONG_GONE = /\bthe \w+ and removed $/
/** `, which was removed in 1.2`: a remark on an earlier release. */
const WENT_EARLIER = /^(?: \w+)?,? (?:which|that) (?:was|were) removed in v?\d/
/** `Removed`, `Deprecation removals`, `dropped these metrics:`, `the old flags have been removed:`. */
const CAPTION =
  /(?:^(?:\w+ )?|[:\]] )(?:removed?|drop(?:ped)?|deleted?)(?:$|:| (?![^(]*(?<! (?:from|in|of) )§)(?:\S+ ){0,5}?\w+s\b| and backw)|^removed [\w -]+$|^(?:\w+ )?removals?$|\b(?:are|were|have(?: \w+)?) (?:now )?(?:been )?(?:removed|dropped)\b/

/** ` is removed in v2.0`, which may be this release or a later one. */
const REMOVED_IN = /^[^§,;]{0,30} (?:is|are) removed in v?(\d+(?:\.\d+)+)/

function tellsOfFault({ kind, before }: Mention): boolean {
  return kind === 'fix' || kind === 'known-issue' || TELLS_OF_FAULT.test(before)
}

export const removed: EventRule = (mention, subject) => {
  const { type } = subject
  const { before, after, caption, heading, candidates } = mention
  const { text, value } = candidates[subject.place]!
  const isHead = mention.isHead || (SUPPORT.test(after) && SPELLED_AS_A_SETTING.test(text))
  const goes =
    isRemoved({ ...mention, isHead }) ||
    (isSaidToBeOver(mention) && !tellsOfFault(mention)) ||
    namesRemoved(mention, type) ||
    (isSaidToGo(mention) && !WENT_EARLIER.test(after)) ||
    CAPTION.test(caption) ||
    (heading === 'removed' && caption !== '' && mention.sentence > 0 && mention.isNews && !mention.isAside) ||
    (NO_LONGER_HAS.test(before) && CALLED_A_NAME.test(after) && !mention.isAside && value === undefined)
  if (!goes || LONG_GONE.test(before)) return null
  if (type === 'symbol' && isTidying(mention)) return { event: 'mentioned' }
  if (livesOn(mention, subject)) return { event: 'changed' }
  const removalIn = REMOVED_IN.exec(after)?.[1]
  return { event: 'removed', ...(removalIn && { removalIn }) }
}
