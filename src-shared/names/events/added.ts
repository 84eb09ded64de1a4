import { listedUnder, objectOf, subjectOf } from '../grammar/mentions'
import { IS, MODIFIERS, pattern } from '../grammar/phrases'
import type { EventRule } from './event-rule'
import { stageOfGate, stagesIn } from './stage'

const isAdded = objectOf(
  /(?:re-?)?(?:add(?:s|ed|ing)?|introduc(?:e[sd]?|ing))(?: back)?(?: support for)?|implement(?:s|ed)?|expose[sd]?|created|export(?:ed)?|restore[sd]?|br(?:ing|ought) back|(?:an? )?new/,
)
/** "It has a new `x` option", "gains `x`". */
const CALLED_NEW = pattern('\\b(?:new|gain(?:s|ed)?) ', MODIFIERS, '$')
/** `a new waiter, `. */
const NEW_AND_NAMED = /\bnew (?:[a-z-]+ )?[a-z-]+, $/
/** To add "`x` support" is to add `x`. */
const STILL_NEW = /^ (?:\w+ )?(?:support|tool|template|engine|component|task|target)\b/
const isSaidAdded = subjectOf(
  IS,
  /(?:(?:re-?)?(?:added|introduced)|restored)\b(?! (?:when|if|by|support|an?|the)\b| §)/,
)
const isListedAsAdded = listedUnder(/^(?:added|additions|new\b.*)$/)
/** ` to the list of`: the name was there before, and is now in one more place. */
const TO_A_PLACE =
  /^ (?:to|in) (?:\S+ ){0,3}(?:list|docs?|documentation|readme|examples?|tests?|output|logs?|messages?|ci)\b/

export const added: EventRule = (mention, type) => {
  const { before, after, isHead } = mention
  const holds =
    isAdded({ ...mention, isHead: isHead || STILL_NEW.test(after) }) ||
    NEW_AND_NAMED.test(before) ||
    isSaidAdded(mention) ||
    isListedAsAdded(mention) ||
    (isHead && CALLED_NEW.test(before))
  if (!holds || TO_A_PLACE.test(after)) return null
  const stage = type === 'gate' ? stageOfGate(mention) : stagesIn(before.split('§').at(-1)!).at(-1)
  return { event: 'added', ...(stage && { stage }) }
}
