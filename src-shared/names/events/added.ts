import { IS, MODIFIERS, pattern } from '../grammar/phrases'
import { objectOf, subjectOf } from '../grammar/roles'
import type { EventRule } from './event-rule'
import { hasValue } from './one-part'
import { stageOfGate, stagesIn } from './stage'

const isAdded = objectOf(
  /(?:re-?)?(?:add(?:s|ed|ing)?|introduc(?:e[sd]?|ing))(?: back)?(?: (?:\w+ )?support (?:for|of))?|(?:provide |initial |basic |experimental )?support(?: added)?(?: for)?|teach .*|suppl(?:y|ied)|provide[sd]?|define[sd]?|implement(?:s|ed)?|expose[sd]?|created?|(?:re-?)?export(?:ed)?|backport(?:ed)?|restore[sd]?|reinstate[sd]?|br(?:ing|ought) back|(?:an? )?new/,
)
/** "It has a new `x` option", "gains `x`". */
const CALLED_NEW = pattern(
  '\\b(?:(?<!creat\\w+ a |its |their )new|adds|introduces|gain(?:s|ed)?|learn(?:s|ed|t)|there(?: is| are|.s) (?:now|also)) ',
  MODIFIERS,
  '$',
)
/** `added flags for `, `new bindings for `, `now exposed as `. */
const ADDS_A_WAY_TO =
  /\b(?:add(?:s|ed)?|new) (?:[\w-]+ ){0,2}(?:collector|definition|binding|wrapper|variable|format)s? for (?:the )?$|\b(?:expos|export|implement|available)\w* (?:[^,;]{0,60} )?as $/
/** `a new waiter, `. */
const NEW_AND_NAMED = /\bnew (?:[a-z-]+ )?[a-z-]+, $|(?:^|: )(?:new|added) ?: $/
/** To add "a `--quiet` check" is to add the check, but to add "a `Queue` wrapper" or "`x` support" is to add the name. */
const SOMETHING_ELSE =
  /^'s|^-|^ (?:[\w-]+ )?(?:§|(?:case|validation|handling|calls?|warnings?|fix|compatibility|implementations?|dependency|information|message)\b)/
const isSaidAdded = subjectOf(
  IS,
  /(?:(?:re-?)?(?:added|introduced)|restored|(?<=now (?:\w+ )?)(?:(?:re-)?exported|exposed|supported|public)|(?<=is |are )(?:an? )?new)\b(?! (?:when|if|by|support|an?|the)\b| §)/,
)
/** ` assertions added`, ` has been implemented`. */
const ADDED_AT_END = pattern(
  '^(?: [\\w-]+){0,2} ',
  IS,
  '(?:added|implemented)(?:$|[,;]| (?:\\(|\\[|to|for|as|in) ?)',
)
/** ` to the list of`, ` before closing`: the name was there before, and is now in one more place. */
const TO_A_PLACE =
  /^ (?:when|before|after) |^ (?:(?:has|have) been added )?(?:to|in) (?:the (?:\S+ ){0,2})?(?:list of|docs|documentation|readme|examples?|tests|logs|messages?|ci)\b/

/** `): a new middleware`. */
const SAID_NEW = /^(?::| [-–—]) (?:an? )?new \w/
/** "New: `open()` now accepts a list" brings news of a name that was there before. */
const NEW_LABEL = /(?:^|: )(?:new|added) ?: (?:the )?$/
const WAS_THERE_BEFORE = /^(?: \w+){0,2} (?:now|no longer) /
/** "Support for `x` was partly removed" opens as an addition does. */
const isSaidToLose = subjectOf(/(?:is|was|has been) (?:\w+ )?(?:removed|dropped)\b/)
/** "Implement `Clone` for `Pool`" adds nothing to `Clone`. */
const IMPLEMENTS = /\b(?:implements?|implemented|derive) (?:the )?$/
const FOR_A_TYPE = /^(?: trait| interface)? (?:for|on) [§¤]|^ impl/

export const added: EventRule = (mention, { type, place, isTopic }) => {
  const { before, after, isHead } = mention
  if (IMPLEMENTS.test(before) && FOR_A_TYPE.test(after)) return { event: 'mentioned' }
  if (NEW_LABEL.test(before) && WAS_THERE_BEFORE.test(after) && !isSaidAdded(mention)) return null
  if (before.includes('support for') && isSaidToLose(mention)) return null
  const isWhole = isHead || !SOMETHING_ELSE.test(after)
  const holds =
    isAdded({ ...mention, isHead: isWhole }) ||
    NEW_AND_NAMED.test(before) ||
    SAID_NEW.test(after) ||
    isSaidAdded(mention) ||
    (isTopic && ADDED_AT_END.test(after) && !SOMETHING_ELSE.test(after)) ||
    (isWhole && CALLED_NEW.test(before)) ||
    ADDS_A_WAY_TO.test(before)
  if (!holds || TO_A_PLACE.test(after)) return null
  if (hasValue(mention.candidates[place]!)) return { event: 'changed' }
  const stage = type === 'gate' ? stageOfGate(mention) : stagesIn(before.split('§').at(-1)!).at(-1)
  return { event: 'added', ...(stage && { stage }) }
}
