import { objectOf, subjectOf } from '../grammar/mentions'
import { IS, MODIFIERS, pattern } from '../grammar/phrases'
import type { EventRule } from './event-rule'
import { stageOfGate, stagesIn } from './stage'

const isAdded = objectOf(
  /(?:re-?)?(?:add(?:s|ed|ing)?|introduc(?:e[sd]?|ing))(?: back)?(?: (?:\w+ )?support (?:for|of))?|(?:provide )?support(?: for)?|suppl(?:y|ied)|provide[sd]?|define[sd]?|implement(?:s|ed)?|expose[sd]?|created?|export(?:ed)?|restore[sd]?|reinstate[sd]?|br(?:ing|ought) back|(?:an? )?new/,
)
/** "It has a new `x` option", "gains `x`". */
const CALLED_NEW = pattern(
  '\\b(?:(?<!creat\\w+ a |its |their )new|gain(?:s|ed)?|learn(?:s|ed|t)|there(?: is| are|.s) (?:now|also)) ',
  MODIFIERS,
  '$',
)
/** `a new waiter, `. */
const NEW_AND_NAMED = /\bnew (?:[a-z-]+ )?[a-z-]+, $|(?:^|: )(?:new|added) ?: $/
/** To add "a `--quiet` check" is to add the check, but to add "a `Queue` wrapper" or "`x` support" is to add the name. */
const SOMETHING_ELSE =
  /^'s|^-|^ (?:[\w-]+ )?(?:§|(?:support for|case|check|validation|handling|calls?|warnings?|fix|compatibility|implementations?|dependency|information|message)\b)/
const isSaidAdded = subjectOf(
  IS,
  /(?:(?:re-?)?(?:added|introduced)|restored)\b(?! (?:when|if|by|support|an?|the)\b| §)/,
)
/** ` assertions added`, ` has been implemented`. */
const ADDED_AT_END = pattern(
  '^(?: [\\w-]+){0,2} ',
  IS,
  '(?:added|implemented)(?:$|[,;]| (?:\\(|\\[|to|for|as|in) ?)',
)
/** ` to the list of`, ` before closing`: the name was there before, and is now in one more place. */
const TO_A_PLACE =
  /^ (?:when|before|after) |^ (?:(?:has|have) been added )?(?:to|in) (?:\S+ ){0,3}(?:list|index|docs?|documentation|readme|examples?|tests?|output|logs?|messages?|ci)\b/

export const added: EventRule = (mention, { type, isTopic }) => {
  const { before, after, isHead } = mention
  const holds =
    isAdded({ ...mention, isHead: isHead || !SOMETHING_ELSE.test(after) }) ||
    NEW_AND_NAMED.test(before) ||
    isSaidAdded(mention) ||
    (isTopic && ADDED_AT_END.test(after) && !SOMETHING_ELSE.test(after)) ||
    (isHead && CALLED_NEW.test(before))
  if (!holds || TO_A_PLACE.test(after)) return null
  const stage = type === 'gate' ? stageOfGate(mention) : stagesIn(before.split('§').at(-1)!).at(-1)
  return { event: 'added', ...(stage && { stage }) }
}
