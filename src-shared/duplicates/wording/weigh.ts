import type { Reading } from './reading'
import type { Word } from './words'

/** A distinct text, as terms that are numbered and weighed against the texts around it. */
export interface Wording<Text = Reading> {
  /** Its place in `Collection.wordings`. */
  readonly index: number
  readonly reading: Text
  /** Its terms, without fillers or repeats, are those of `Collection.terms` in this range. */
  readonly start: number
  readonly endExclusive: number
  readonly weight: number
}

/** Texts and their inverted index, in flat arrays: an array for each text and term kept the collector busy. */
export interface Collection<Text = Reading> {
  readonly wordings: readonly Wording<Text>[]
  /** Every wording's terms, one wording after another. */
  readonly terms: Int32Array
  /** Beside `terms`: the word that each was read from. */
  readonly words: readonly Word[]
  /** By term: the rarer, the heavier. */
  readonly weights: Float64Array
  /** The wordings that hold term `t`, in order, are those of `holders` from `firstHolders[t]` to `firstHolders[t + 1]`. */
  readonly holders: Int32Array
  readonly firstHolders: Int32Array
  /** Beside `terms`: where in `holders` that wording stands for that term. */
  readonly places: Int32Array
  /** By term: the wording that `mark` last found it in. */
  readonly marks: Int32Array
}

/** A short changelog says little about which words are rare, so it counts as part of one this much longer. */
const UNSEEN_TEXTS = 1000
/** "Fix" and "update" say little even where they happen to be rare. */
const COMMONPLACE_SHARE = 0.4

/** Builds the inverted index, and weighs each term by its inverse document frequency. */
export function weigh<Text extends Pick<Reading, 'words'>>(readings: readonly Text[]): Collection<Text> {
  const { terms, words, ends, tallies } = numberTerms(readings)
  const weights = new Float64Array(tallies.length)
  const firstHolders = new Int32Array(tallies.length + 1)
  for (const { number, count, share } of tallies) {
    weights[number] = share * Math.log((readings.length + UNSEEN_TEXTS) / count)
    firstHolders[number + 1] = firstHolders[number]! + count
  }
  const nextPlaces = firstHolders.slice()
  const holders = new Int32Array(terms.length)
  const places = new Int32Array(terms.length)
  const wordings = readings.map((reading, index): Wording<Text> => {
    const start = index === 0 ? 0 : ends[index - 1]!
    const endExclusive = ends[index]!
    let weight = 0
    for (let at = start; at < endExclusive; at++) {
      weight += weights[terms[at]!]!
      places[at] = nextPlaces[terms[at]!]!++
      holders[places[at]!] = index
    }
    return { index, reading, start, endExclusive, weight }
  })
  const marks = new Int32Array(tallies.length).fill(-1)
  return { wordings, terms, words, weights, holders, firstHolders, places, marks }
}

interface Tally {
  readonly number: number
  readonly share: number
  count: number
  lastHolder: number
}

function numberTerms(readings: readonly Pick<Reading, 'words'>[]): {
  terms: Int32Array
  words: Word[]
  ends: number[]
  tallies: Tally[]
} {
  const tallies: Tally[] = []
  const byKey: (Tally | undefined)[] = []
  const room = readings.reduce((sum, reading) => sum + reading.words.length, 0)
  const terms = new Int32Array(room)
  const words = new Array<Word>(room)
  let length = 0
  const ends = readings.map((reading, index) => {
    for (const word of reading.words) {
      if (word.type === 'filler') continue
      let tally = byKey[word.key]
      if (!tally) {
        const share = word.type === 'commonplace' ? COMMONPLACE_SHARE : 1
        tally = byKey[word.key] = { number: tallies.length, share, count: 0, lastHolder: -1 }
        tallies.push(tally)
      }
      if (tally.lastHolder === index) continue
      tally.lastHolder = index
      tally.count++
      words[length] = word
      terms[length++] = tally.number
    }
    return length
  })
  return { terms: terms.subarray(0, length), words, ends, tallies }
}

export function holderCount({ firstHolders }: Collection<unknown>, term: number): number {
  return firstHolders[term + 1]! - firstHolders[term]!
}

/** Marks a wording's terms as its own. The marks hold until another wording is marked. */
export function mark({ terms, marks }: Collection<unknown>, wording: Wording<unknown>): void {
  for (let at = wording.start; at < wording.endExclusive; at++) marks[terms[at]!] = wording.index
}

/** The weight of the terms that `other` shares with `marked`. */
export function sharedWeight(
  { terms, marks, weights }: Collection<unknown>,
  marked: Wording<unknown>,
  other: Wording<unknown>,
): number {
  let shared = 0
  for (let at = other.start; at < other.endExclusive; at++) {
    if (marks[terms[at]!] === marked.index) shared += weights[terms[at]!]!
  }
  return shared
}

/** Dice's coefficient, from 0 to 1, given the weight of the terms that two wordings share. */
export function similarityOf(shared: number, a: Wording<unknown>, b: Wording<unknown>): number {
  return shared === 0 ? 0 : Math.min(1, (2 * shared) / (a.weight + b.weight))
}
