import { IS, NOUNS, pattern } from '../grammar/phrases'
import { objectOf, subjectOf } from '../grammar/roles'
import type { EventRule } from './event-rule'
import { removalDateOf, WILL_GO } from './removal-date'

const isDeprecated = objectOf(
  /(?:deprecate[sd]?|deprecating|deprecation (?:of|for)|(?:start|continu)ed (?:the )?deprecation (?:of|for)|obsoletes)(?: (?:the )?(?:support for|use of|usage of|using))?|add(?:s|ed)? (?:a )?deprecation (?:warning|notice|message)s? (?:for|to)/,
)
const isMarked = objectOf(/mark(?:s|ed|ing)?/)
const AS_DEPRECATED = /^[^,;]{0,40} (?:as )?(?:deprecated|obsolete)\b/
const isSaidDeprecated = subjectOf(IS, /(?:\(?(?:soft|hard)\)?[- ])?(?:deprecated|obsolete|retired)\b(?! §)/)
const isSaidToBeGoing = subjectOf(/(?:(?:is|are) (?:going |planned |scheduled |expected )?)?/, WILL_GO)
/** ` now issues a deprecation warning`. */
const isSaidToWarn = subjectOf(
  IS,
  /(?:will )?(?:now )?(?:issu|emit|rais|print|show|log|trigger|generat)\w* (?:an? )?deprecation warnings?(?:$|[,;]| \(| when used)/,
)
/** `Deprecations`, `deprecated these methods:`, `the old classes are deprecated`. */
const CAPTION =
  /(?:^|[:\]] )(?:deprecat(?:ed?|ions?)|obsoleted?)(?:$|:| (?![^(]*§)(?:\S+ ){0,4}?\w+s\b)|\b(?:are|were|have been) (?:now )?(?:\w+[- ])?deprecated\b/
/** ` which is now deprecated`. */
const REMARKED_ON = pattern('^', NOUNS, ',? (?:which|that) (?:(?:is|are) now|has been|have been) deprecated')
/** `the now deprecated `. */
const CALLED_DEPRECATED = /\b(?:now|soon[- ]to[- ]be)[- ]deprecated $/
/** `jobs will no longer be served from `. */
const WILL_NOT_SERVE = /\bwill no longer be served from $/
/** `now warns`, `will now show a warning`. */
const isSaidToWarnOfUse = subjectOf(/(?:will )?now (?:warns?|\w+ a warning)/)

/** The `legacy` of `--mode=legacy` or the `:never` of `retry: :never`, but no placeholder or truth value. */
const ONE_VALUE = /^(?!true|false|value)[a-z\d:[{"']/

export const deprecated: EventRule = (mention, { place }) => {
  const holds =
    isDeprecated(mention) ||
    isSaidDeprecated(mention) ||
    isSaidToBeGoing(mention) ||
    isSaidToWarn(mention) ||
    CAPTION.test(mention.caption) ||
    CALLED_DEPRECATED.test(mention.before) ||
    WILL_NOT_SERVE.test(mention.before) ||
    REMARKED_ON.test(mention.after) ||
    (mention.kind === 'deprecation' && isSaidToWarnOfUse(mention)) ||
    (isMarked(mention) && AS_DEPRECATED.test(mention.after))
  if (!holds) return null
  const { called, value = '' } = mention.candidates[place]!
  return !called && ONE_VALUE.test(value)
    ? { event: 'changed' }
    : { event: 'deprecated', ...removalDateOf(mention) }
}
