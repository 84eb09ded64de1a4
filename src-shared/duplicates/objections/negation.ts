import type { Objection } from '../evidence/evidence'
import { isSpecific } from '../wording/words'
import { quote } from './contrast'

/** `not`, `without`, and pairs of characters that hold a Chinese or Japanese negative: `不再`, `ない`. */
const NEGATIVE = /^(?:not|without|ない|せん)$|[不未没]/
/** Amid more new words than this, a "not" belongs to an added sentence. */
const MAX_OWN_WORDS = 3

/** "Retry on a timeout" against "No longer retry on a timeout". */
export const negation: Objection = ({ sides }) => {
  for (const { own } of sides) {
    const negative = own.find((word) => NEGATIVE.test(word.term))
    if (negative && own.filter(isSpecific).length <= MAX_OWN_WORDS)
      return { level: 'doubt', reason: `only one says ${quote(negative)}` }
  }
  return null
}
