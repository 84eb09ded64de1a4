import type { TextReading } from './reading'

/** A distinct text, as terms that are weighed against the texts around it. */
export interface Wording<Text = TextReading> {
  /** Its place among the wordings that it was weighed with. */
  readonly index: number
  readonly reading: Text
  /** In the order in which the text first uses them, without fillers or repeats. */
  readonly terms: readonly WeighedTerm[]
  /** The sum of its terms' weights. */
  readonly weight: number
}

/** What all the forms of one word have in common. Wordings that were weighed together share one object for it. */
export interface WeighedTerm {
  /** The `term` of the words that it stands for. */
  readonly text: string
  /** The rarer the term, the more it weighs. */
  readonly weight: number
  /** The indexes of the wordings that hold it, in rising order. */
  readonly holders: readonly number[]
}

/** A term while its holders are still being counted. */
interface Tally extends WeighedTerm {
  weight: number
  readonly holders: number[]
}

/** A short changelog says little about which words are rare, so it counts as part of one this much longer. */
const UNSEEN_TEXTS = 1000
/** "Fix" and "update" say little even where they happen to be rare. */
const COMMONPLACE_SHARE = 0.4

/** Builds the inverted index, and weighs each term by its inverse document frequency. */
export function weigh<Text extends Pick<TextReading, 'words'>>(readings: readonly Text[]): Wording<Text>[] {
  const tallies = new Map<string, Tally>()
  const termLists = readings.map(({ words }, index) => {
    const terms: WeighedTerm[] = []
    for (const { term, type } of words) {
      if (type === 'filler') continue
      let tally = tallies.get(term)
      if (!tally) {
        tally = { text: term, weight: type === 'commonplace' ? COMMONPLACE_SHARE : 1, holders: [] }
        tallies.set(term, tally)
      }
      if (tally.holders.at(-1) === index) continue
      tally.holders.push(index)
      terms.push(tally)
    }
    return terms
  })
  for (const tally of tallies.values())
    tally.weight *= Math.log((readings.length + UNSEEN_TEXTS) / tally.holders.length)
  return termLists.map((terms, index) => ({
    index,
    reading: readings[index]!,
    terms,
    weight: weightOf(terms),
  }))
}

/** Where a wording stands among a term's holders, found by bisection. If it is not one, this is a place beside it. */
export function placeAmong({ holders }: WeighedTerm, { index }: Wording<unknown>): number {
  let low = 0
  let high = holders.length - 1
  while (low < high) {
    const middle = Math.floor((low + high) / 2)
    if (holders[middle]! < index) low = middle + 1
    else high = middle
  }
  return low
}

export function weightOf(terms: readonly WeighedTerm[]): number {
  return terms.reduce((sum, term) => sum + term.weight, 0)
}

/** Dice's coefficient, from 0 to 1, given the weight of the terms that two wordings share. */
export function similarityOf(shared: number, a: Wording<unknown>, b: Wording<unknown>): number {
  return shared === 0 ? 0 : Math.min(1, (2 * shared) / (a.weight + b.weight))
}
