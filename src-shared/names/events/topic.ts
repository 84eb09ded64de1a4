import { OWNS_NEXT } from '../grammar/mentions'
import { NOUN, pattern } from '../grammar/phrases'
import type { EventRule } from './event-rule'

/** `if `, `caused by the `, an open bracket: the sentence has come to the conditions of the change, or to a remark. */
const CONDITION =
  /\b(?:if|(?<!fix.*)when|unless|whether|caused by|introduced (?:in|by)|regression from)\b[^,;:]*$|\([^)]*$/
/** `when calling `, ` is used`: the condition is that one uses the name. */
const USING = /\b(?:using|calling|call|running|passing|passed to|given to|used (?:with|in)) (?:the |an? )?$/
const USED = /^(?: \w+)? (?:is|are|was|were) (?:used|called|given|passed)/
/**
 * What leads to a name that opens its clause, holds the change or takes the sentence's own verb: `the method `,
 * `a crash in `, `issue where `, `guard `. The object of any later verb, as in "a file that sets `x`", is none of these.
 */
const CENTRAL_PLACE = pattern(
  '(?:(?:^|[:,;\\]¤] | [-–—] )(?:(?!set |run |include )\\S+ ){0,2}(?:#\\d+ )?|\\b(?:in|into|inside|within|of|for|to|on|from|with|by|where|whereby|which|that|when|and|causing|caused|sure) )',
  '(?:(?:the|an?) (?:[\\w-]+ )?)?(?:',
  NOUN,
  ' )?$',
)
/** ` was`, ` method fails`, ` bug`: whatever leads to it, the sentence speaks of the name. */
const SPOKEN_OF = pattern(
  "^(?:'s| (?:",
  NOUN,
  ' )?(?:is|are|was|were|has|have|will|would|can|could|should|does|did|not|bugs?|fails?|works?|crash)\\b)',
)

/** A note reports a change, so whatever it is about has changed: "Faster start-up with `--cache`". */
export const topic: EventRule = ({ before, after }, { type, isTopic }) => {
  if (!isTopic || OWNS_NEXT.test(after)) return null
  // A symbol may be anyone's, so it takes more to show that the note is about it.
  const holds =
    type !== 'symbol' ||
    USING.test(before) ||
    USED.test(after) ||
    (!CONDITION.test(before) && (CENTRAL_PLACE.test(before) || SPOKEN_OF.test(after)))
  return holds ? { event: 'changed' } : null
}
