import { listedUnder, objectOf, subjectOf } from '../grammar/mentions'
import { IS } from '../grammar/phrases'
import type { EventRule } from './event-rule'
import { removalDateOf, WILL_GO } from './removal-date'

const isDeprecated = objectOf(
  /(?:deprecate[sd]?|deprecating|deprecation of)(?: (?:the )?(?:support for|use of|usage of))?|add(?:s|ed)? (?:a )?deprecation (?:warning|notice|message)s? (?:for|to)/,
)
const isMarked = objectOf(/mark(?:s|ed)?/)
const AS_DEPRECATED = /^[^,;]{0,40} (?:as )?(?:deprecated|obsolete)\b/
const isSaidDeprecated = subjectOf(IS, /(?:soft[- ])?(?:deprecated|obsolete|retired)\b(?! §)/)
const isSaidToBeGoing = subjectOf(/(?:(?:is|are) (?:going |planned |scheduled |expected )?)?/, WILL_GO)
/** ` now issues a deprecation warning`. */
const isSaidToWarn = subjectOf(
  IS,
  /(?:will )?(?:now )?(?:issu|emit|rais|print|show|log|trigger|generat)\w* (?:an? )?deprecation warnings?(?:$|[,;]| \()/,
)
/** `deprecated: methods for internal use: `. */
const INTRODUCES_DEPRECATIONS =
  /^deprecated?:? (?:(?!§|in favou?r|instead)\S+ ){0,3}\w+s (?:(?!in favou?r|instead)[^:;])*: $/
const isListedAsDeprecated = listedUnder(/^deprecat(?:ed|ions?)$/)

export const deprecated: EventRule = (mention) => {
  const holds =
    isDeprecated(mention) ||
    isSaidDeprecated(mention) ||
    isSaidToBeGoing(mention) ||
    isSaidToWarn(mention) ||
    INTRODUCES_DEPRECATIONS.test(mention.before) ||
    isListedAsDeprecated(mention) ||
    (isMarked(mention) && AS_DEPRECATED.test(mention.after))
  return holds ? { event: 'deprecated', ...removalDateOf(mention) } : null
}
