import { trailsOff } from '../clustering/change-of-entries'
import type { TextReading } from './reading'
import type { Word } from './words'

/** An opening with fewer words than this could lead anywhere. */
const MIN_OPENING_SPECIFICS = 4
/** The stop of `Fix the parser.` */
const FINAL_STOP = /[.!?。]$/
/** `. `, or the ` Also` that is left of a line break. */
const NEW_SENTENCE = /^(?:[.!?;] |。| [A-Z][a-z])/
/** The share of a note's pairs of neighbouring words that another must hold, to be quoting it. */
const MIN_QUOTED_SHARE = 0.75

/** Whether `short` is `long` cut at an ellipsis, inside a word or after a sentence, rather than a broader claim. */
export function opens(short: TextReading, long: TextReading): boolean {
  const last = short.words.length - 1
  if (short.specifics < MIN_OPENING_SPECIFICS || last + 1 >= long.words.length) return false
  for (let at = 0; at < last; at++) if (short.words[at]!.term !== long.words[at]!.term) return false
  const [end, counterpart] = [short.words[last]!, long.words[last]!]
  if (trailsOff(short.text)) return counterpart.text.startsWith(end.text)
  if (end.term !== counterpart.term) return end.type !== 'number' && long.text.startsWith(short.text)
  if (end.type === 'filler') return true
  const tail = short.text.slice(short.text.lastIndexOf(' ') + 1).replace(FINAL_STOP, '')
  const at = long.text.indexOf(tail, short.text.length / 2 - tail.length)
  return at >= 0 && NEW_SENTENCE.test(long.text.slice(at + tail.length))
}

/** Whether `long` holds the words of `short` as a passage, rather than here and there. */
export function quotes(long: readonly Word[], short: readonly Word[]): boolean {
  const held = new Set(neighbourPairs(long))
  const wanted = neighbourPairs(short)
  return wanted.filter((pair) => held.has(pair)).length >= MIN_QUOTED_SHARE * wanted.length
}

function neighbourPairs(words: readonly Word[]): string[] {
  const terms = words.filter((word) => word.type !== 'filler').map((word) => word.term)
  return terms.slice(1).map((term, at) => `${terms[at]} ${term}`)
}
