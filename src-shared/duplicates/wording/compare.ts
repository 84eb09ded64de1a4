import { trailsOff } from '../change-of-entries'
import type { Reading } from './reading'
import { type Collection, similarityOf, type Wording } from './weigh'
import type { Word } from './words'

export interface Side extends Omit<Reading, 'text' | 'picked'> {
  /** Its words that the other side lacks, fillers and misspellings aside. */
  readonly own: readonly Word[]
}

/** How two texts differ, whatever releases they are in. */
export interface Comparison {
  readonly sides: readonly [Side, Side]
  /** The share of both texts' weight that is common to them. */
  readonly similarity: number
  /** The share of the lighter text's weight that the other holds. */
  readonly containment: number
  /** One text is the other's opening. */
  readonly cutShort: boolean
}

/** Shorter words that differ by a letter are usually different words. */
const MIN_MISSPELLED_LENGTH = 5
/** Past this many differing words, a misspelling makes no difference to the outcome. */
const MAX_OWN_FOR_SPELLING = 8
/** An opening with fewer words than this could lead anywhere. */
const MIN_OPENING_SPECIFICS = 4
const DIGIT = /\d/

export function compare(collection: Collection, a: Wording, b: Wording): Comparison {
  if (a === b) {
    const side = sideOf(a.reading, [])
    return { sides: [side, side], similarity: 1, containment: 1, cutShort: false }
  }
  const { termNumbers, weights, holders } = collection
  const ownWords = (wording: Wording, other: Wording): Word[] => {
    const seen = new Set(other.terms)
    return wording.reading.words.filter(
      ({ term, type }) => type !== 'filler' && seen.size < seen.add(termNumbers.get(term)!).size,
    )
  }
  const isUnique = (word: Word): boolean => holders[termNumbers.get(word.term)!]!.length === 1
  const misspelled = (word: Word, others: readonly Word[]): boolean =>
    others.some((other) => isSlip(word, other) && (isUnique(word) || isUnique(other)))
  const weightOf = (words: readonly Word[]): number =>
    words.reduce((sum, { term }) => sum + weights[termNumbers.get(term)!]!, 0)

  const [onlyA, onlyB] = [ownWords(a, b), ownWords(b, a)]
  const few = onlyA.length + onlyB.length <= MAX_OWN_FOR_SPELLING
  const ownA = few ? onlyA.filter((word) => !misspelled(word, onlyB)) : onlyA
  const ownB = few ? onlyB.filter((word) => !misspelled(word, onlyA)) : onlyB
  const shared = Math.max(0, (a.weight - weightOf(ownA) + b.weight - weightOf(ownB)) / 2)
  return {
    sides: [sideOf(a.reading, ownA), sideOf(b.reading, ownB)],
    similarity: similarityOf(shared, a, b),
    containment: shared && Math.min(1, shared / Math.min(a.weight, b.weight)),
    cutShort: opens(a.reading, b.reading) || opens(b.reading, a.reading),
  }
}

function sideOf({ words, specifics, placeholder, bump, reverts }: Reading, own: readonly Word[]): Side {
  return { words, specifics, placeholder, bump, reverts, own }
}

/** One letter dropped, or two neighbours exchanged. A changed letter makes a real word too often: mount, count. */
function isSlip(a: Word, b: Word): boolean {
  const [short, long] = a.term.length <= b.term.length ? [a.term, b.term] : [b.term, a.term]
  if (short.length < MIN_MISSPELLED_LENGTH || long.length > short.length + 1 || DIGIT.test(long)) return false
  let at = 0
  while (at < short.length && short[at] === long[at]) at++
  if (at === 0) return false
  if (short.length < long.length) return short.slice(at) === long.slice(at + 1)
  return (
    short[at] === long[at + 1] && short[at + 1] === long[at] && short.slice(at + 2) === long.slice(at + 2)
  )
}

/** The stop of `Fix the parser.` */
const SENTENCE_END = /[.!?。]$/

/** Whether `short` is `long` cut at an ellipsis, inside a word or after a sentence, rather than a broader claim. */
function opens(short: Reading, long: Reading): boolean {
  const last = short.words.length - 1
  if (short.specifics < MIN_OPENING_SPECIFICS || last >= long.words.length) return false
  if (short.words.some((word, at) => at < last && word.term !== long.words[at]!.term)) return false
  const [end, counterpart] = [short.words[last]!, long.words[last]!]
  if (trailsOff(short.text)) return counterpart.text.startsWith(end.text)
  if (end.term !== counterpart.term)
    return last + 1 < long.words.length && end.type !== 'number' && long.text.startsWith(short.text)
  const sentence = SENTENCE_END.test(short.text) ? short.text.slice(0, -1) : short.text
  return last + 1 < long.words.length && (end.type === 'filler' || endsSentence(long.text, sentence))
}

function endsSentence(text: string, sentence: string): boolean {
  const tail = sentence.slice(sentence.lastIndexOf(' ') + 1)
  return text.includes(`${tail}. `) || text.includes(`${tail}。`)
}
