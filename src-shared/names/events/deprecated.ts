import { namesObjectOf } from '../grammar/apposition'
import { IS, NOUNS, pattern } from '../grammar/phrases'
import { objectOf, subjectOf, withAnyNoun } from '../grammar/roles'
import type { EventRule } from './event-rule'
import { isOnePart } from './one-part'
import { removalDateOf, WILL_GO } from './removal-date'

const isDeprecated = objectOf(
  /(?:deprecate[sd]?|deprecating|deprecation (?:of|for)|(?:start|continu)ed (?:the )?deprecation (?:of|for)|obsoletes)(?: and (?:no-op|warn about|hide|(?:en|dis)able(?: by default)?))?(?: (?:the )?(?:support for|use of|usage of|using))?|add(?:s|ed)? (?:a )?deprecation (?:warning|notice|message)s? (?:for|to|on)/,
)
const namesDeprecated = namesObjectOf(/deprecate[sd]?/)
const isMarked = objectOf(/mark(?:s|ed|ing)?/)
const AS_DEPRECATED = /^[^,;]{0,40} (?:as )?(?:deprecated|deprecating|obsolete)\b/
const isSaidDeprecated = subjectOf(
  IS,
  /(?:\(?(?:soft|hard)\)?[- ]|(?<=now )an? )?(?:deprecated|obsolete|retired)\b(?! §)/,
)
const isSaidToBeGoing = subjectOf(/(?:(?:is|are) (?:going |planned |scheduled |expected )?)?/, WILL_GO)
/** ` now issues a deprecation warning`. */
const isSaidToWarn = subjectOf(
  IS,
  /(?:will )?(?:now )?(?:issu|emit|rais|print|show|log|trigger|generat)\w* (?:an? )?deprecation warnings?(?:$|[,;]| \(| when used)/,
)
/** `Deprecations`, `deprecated these methods:`, `the old classes are deprecated`. */
const CAPTION =
  /(?:^(?:the )?|[:\]] )(?:deprecat(?:ed?|ions?)|obsoleted?)(?:$|:| (?![^(]*(?<! (?:from|in|of) )§)(?:\S+ ){0,4}?\w+s\b)|\b(?:are|were|have been) (?:now )?(?:\w+[- ])?deprecated\b/
/** ` which is now deprecated`. */
const REMARKED_ON = pattern('^', NOUNS, ',? (?:which|that) (?:(?:is|are) now|has been|have been) deprecated')
/** ` gate to false and deprecated it`. */
const THEN_DEPRECATED =
  /^[^§;]{0,60}(?:(?<= to )§)? and (?:deprecate[sd]? (?:it|them)|mark(?:s|ed)? (?:it|them) as deprecated)\b/
/** `the now deprecated `. */
const CALLED_DEPRECATED = /\b(?:now|soon[- ]to[- ]be)[- ]deprecated $/
/** `jobs will no longer be served from `. */
const WILL_NOT_SERVE = /\bwill no longer be served from $/
/** `use § instead of ` or `is preferred over `, which among deprecations names the old one. */
const GIVES_WAY = /(?:^(?:please )?use [^;]* instead of|\bpreferred over) (?:the )?$/
/** `now warns`, `will now show a warning`. */
const isSaidToWarnOfUse = subjectOf(/(?:will )?now (?:warns?|\w+ a warning)/)

export const deprecated: EventRule = (mention, subject) => {
  const holds =
    isDeprecated(withAnyNoun(mention)) ||
    namesDeprecated(mention, subject.type) ||
    isSaidDeprecated(mention) ||
    isSaidToBeGoing(mention) ||
    isSaidToWarn(mention) ||
    CAPTION.test(mention.caption) ||
    CALLED_DEPRECATED.test(mention.before) ||
    WILL_NOT_SERVE.test(mention.before) ||
    (mention.kind === 'deprecation' && GIVES_WAY.test(mention.before)) ||
    REMARKED_ON.test(mention.after) ||
    THEN_DEPRECATED.test(mention.after) ||
    (mention.kind === 'deprecation' && isSaidToWarnOfUse(mention)) ||
    (isMarked(mention) && AS_DEPRECATED.test(mention.after))
  if (!holds) return null
  return isOnePart(mention, subject)
    ? { event: 'changed' }
    : { event: 'deprecated', ...removalDateOf(mention) }
}
