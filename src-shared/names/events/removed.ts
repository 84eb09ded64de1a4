import { listedUnder, objectOf, subjectOf } from '../grammar/mentions'
import { IS } from '../grammar/phrases'
import type { EventRule } from './event-rule'
import { isTidying, livesOn } from './lives-on'

const isRemoved = objectOf(
  /(?:remove[sd]?|removal of|removing|drop(?:s|ped)?|delete[sd]?)(?: (?:the )?(?:deprecated )?support (?:for|of))?|stop(?:ped)? serving/,
)
const isSaidToGo = subjectOf(
  IS,
  /(?:removed|dropped|deleted|gone|defunct)(?=$|[,;:)]| [-–—(#[]| (?:from|in|as|because|since|due|and|but|so|to|for|without|with|now|too|altogether|[a-z]+ly)\b)|no longer (?:available|supported|served|exists?|accepted|recognized|exported)\b(?! (?:when|if|for|on|with|as|by default)\b)|do(?:es)? not exist any ?more/,
)
/** `no longer has a `, before an option or the like. */
const NO_LONGER_HAS = /\bno longer (?:has|have|takes?) (?:the |an? )?$/
/** `the deprecated and removed `, which only describes the name. */
const LONG_GONE = /\bthe \w+ and removed $/
const isListedAsRemoved = listedUnder(/^(?:(?:\w+ )?removed\b|removals?$|deleted$)/)

/** ` is removed in v2.0`, which may be this release or a later one. */
const REMOVED_IN = /^[^§,;]{0,30} (?:is|are) removed in v?(\d+(?:\.\d+)+)/

export const removed: EventRule = (mention, subject) => {
  const { type } = subject
  const { before, after } = mention
  const goes =
    isRemoved(mention) ||
    isSaidToGo(mention) ||
    isListedAsRemoved(mention) ||
    (type === 'option' && NO_LONGER_HAS.test(before))
  if (!goes || LONG_GONE.test(before)) return null
  if (type === 'symbol' && isTidying(mention)) return { event: 'mentioned' }
  if (livesOn(mention, subject)) return { event: 'changed' }
  const removalIn = REMOVED_IN.exec(after)?.[1]
  return { event: 'removed', ...(removalIn && { removalIn }) }
}
