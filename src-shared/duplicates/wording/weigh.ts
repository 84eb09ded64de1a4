import type { Reading } from './reading'

/** A distinct text, as terms that are numbered and weighed against the texts around it. */
export interface Wording<Text = Reading> {
  /** Its place in `Collection.wordings`. */
  readonly index: number
  readonly reading: Text
  /** Without fillers or repeats. */
  readonly terms: readonly number[]
  readonly weight: number
}

export interface Collection<Text = Reading> {
  readonly wordings: readonly Wording<Text>[]
  readonly termNumbers: ReadonlyMap<string, number>
  /** By term: the rarer, the heavier. */
  readonly weights: readonly number[]
  /** By term: the wordings that hold it, in order. */
  readonly holders: readonly (readonly number[])[]
}

/** A short changelog says little about which words are rare, so it counts as part of one this much longer. */
const UNSEEN_TEXTS = 1000
/** "Fix" and "update" say little even where they happen to be rare. */
const COMMONPLACE_SHARE = 0.4

/** Builds the inverted index, and weighs each term by its inverse document frequency. */
export function weigh<Text extends Pick<Reading, 'words'>>(readings: readonly Text[]): Collection<Text> {
  const termNumbers = new Map<string, number>()
  const holders: number[][] = []
  const shares: number[] = []
  const termLists = readings.map(({ words }, index) => {
    const terms: number[] = []
    for (const { term, type } of words) {
      if (type === 'filler') continue
      let number = termNumbers.get(term)
      if (number === undefined) {
        termNumbers.set(term, (number = holders.push([]) - 1))
        shares.push(type === 'commonplace' ? COMMONPLACE_SHARE : 1)
      }
      const holding = holders[number]!
      if (holding.at(-1) === index) continue
      holding.push(index)
      terms.push(number)
    }
    return terms
  })
  const weights = holders.map(
    (holding, term) => shares[term]! * Math.log((readings.length + UNSEEN_TEXTS) / holding.length),
  )
  const wordings = termLists.map((terms, index): Wording<Text> => {
    let weight = 0
    for (const term of terms) weight += weights[term]!
    return { index, reading: readings[index]!, terms, weight }
  })
  return { wordings, termNumbers, weights, holders }
}

/** Dice's coefficient, from 0 to 1, given the weight of the terms that two wordings share. */
export function similarityOf(shared: number, a: Wording<unknown>, b: Wording<unknown>): number {
  return shared === 0 ? 0 : (2 * shared) / (a.weight + b.weight)
}
