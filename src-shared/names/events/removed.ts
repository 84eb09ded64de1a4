import { namesObjectOf } from '../grammar/apposition'
import { IS, NOUN, pattern } from '../grammar/phrases'
import { objectOf, subjectOf } from '../grammar/roles'
import type { EventRule } from './event-rule'
import { isTidying, livesOn } from './lives-on'

const isRemoved = objectOf(
  /(?:remove[sd]?|removal of|removing|drop(?:s|ped)?|delete[sd]?)(?: (?:the )?(?:deprecated )?support (?:for|of))?|stop(?:ped)? serving|g[eo]t rid of/,
)
const namesRemoved = namesObjectOf(/remove[sd]?|drop(?:s|ped)?/)
const isSaidToGo = subjectOf(
  IS,
  /(?:removed|dropped|deleted|gone|defunct)(?=$|[,;:)]| [-–—(#[]| (?:from|in|(?<=removed )on|as|because|since|due|and|but|so|to|for|without|with|now|too|altogether|following|after|[a-z]+ly)\b)|no longer (?:available|supported|served|exists?|accepted|recogni[sz]ed|exported|exposed|defined|published|provided|part of)\b(?! (?:when|if|for|on|with|as|by default)\b)|do(?:es)? not exist any ?more|not (?:a )?part of (?:the )?public api any ?more|can no longer be (?:specified|served)\b(?! (?:when|if|with|together|as)\b)/,
)
/** `no longer has a `, before an option or the like. */
const NO_LONGER_HAS =
  /\bno longer (?:has|have|(?:take|accept|support|expose|export|provide)s?) (?:the |an? )?(?:deprecated |legacy )?$/
/** ` parameter`, which ends the clause: the name goes, and not one use of it. */
const CALLED_A_NAME = pattern('^ (?:environment )?', NOUN, '(?:$|[,;]| \\(| and )')
/** `no longer serves the following APIs:`, above items that each tell of one version. */
const NO_LONGER_SERVES = /^[^.§]*\bno longer (?:serves the following [^.§]*|(?:be )?served):/
/** `the deprecated and removed `, which only describes the name. */
const LONG_GONE = /\bthe \w+ and removed $/
/** `Removed`, `Deprecation removals`, `dropped these metrics:`, `the old flags have been removed:`. */
const CAPTION =
  /(?:^(?:\w+ )?|[:\]] )(?:removed?|drop(?:ped)?|deleted?)(?:$|:| (?![^(]*(?<! (?:from|in|of) )§)(?:\S+ ){0,5}?\w+s\b| and backw)|^removed [\w -]+$|^(?:\w+ )?removals?$|\b(?:are|were|have(?: \w+)?) (?:now )?(?:been )?(?:removed|dropped)\b/

/** ` is removed in v2.0`, which may be this release or a later one. */
const REMOVED_IN = /^[^§,;]{0,30} (?:is|are) removed in v?(\d+(?:\.\d+)+)/

export const removed: EventRule = (mention, subject) => {
  const { type } = subject
  const { before, after, caption, heading, candidates } = mention
  const goes =
    isRemoved(mention) ||
    namesRemoved(mention, type) ||
    isSaidToGo(mention) ||
    CAPTION.test(caption) ||
    (type === 'api' && mention.isNews && !mention.isAside && NO_LONGER_SERVES.test(mention.note)) ||
    (heading === 'removed' && caption !== '' && mention.sentence > 0 && mention.isNews && !mention.isAside) ||
    (NO_LONGER_HAS.test(before) &&
      CALLED_A_NAME.test(after) &&
      candidates[subject.place]?.value === undefined)
  if (!goes || LONG_GONE.test(before)) return null
  if (type === 'symbol' && isTidying(mention)) return { event: 'mentioned' }
  if (livesOn(mention, subject)) return { event: 'changed' }
  const removalIn = REMOVED_IN.exec(after)?.[1]
  return { event: 'removed', ...(removalIn && { removalIn }) }
}
