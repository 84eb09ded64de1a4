import { opens } from './excerpt'
import type { Reading } from './reading'
import { type Collection, holderCount, mark, similarityOf, type Wording } from './weigh'
import { termOf, type Word } from './words'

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
const DIGIT = /\d/
const BUG = termOf('bug')

export function compare(collection: Collection, a: Wording, b: Wording): Comparison {
  if (a === b) {
    const side = sideOf(a.reading, [])
    return { sides: [side, side], similarity: 1, containment: 1, cutShort: false }
  }
  const onlyA = unshared(collection, a, b)
  const onlyB = unshared(collection, b, a)
  const ownA = withoutSlips(collection, onlyA, onlyB)
  const ownB = withoutSlips(collection, onlyB, onlyA)
  const shared =
    Math.max(0, a.weight + b.weight - weightOf(collection, ownA) - weightOf(collection, ownB)) / 2
  const wordAt = (at: number): Word => collection.words[at]!
  return {
    sides: [sideOf(a.reading, ownA.map(wordAt)), sideOf(b.reading, ownB.map(wordAt))],
    similarity: similarityOf(shared, a, b),
    containment: a.weight && b.weight && Math.min(1, shared / Math.min(a.weight, b.weight)),
    cutShort: opens(a.reading, b.reading) || opens(b.reading, a.reading),
  }
}

/** Whether neither text has a word that the other lacks. "Fixed a bug where it hangs" says no more than "Fix: it hangs". */
export function saysTheSame({ sides: [a, b] }: Comparison): boolean {
  return a.specifics === b.specifics && [...a.own, ...b.own].every((word) => word.term === BUG)
}

function sideOf({ words, specifics, placeholder, bump, reverts }: Reading, own: readonly Word[]): Side {
  return { words, specifics, placeholder, bump, reverts, own }
}

/** Where in `Collection.terms` the wording has terms that the other lacks. */
function unshared(collection: Collection, wording: Wording, other: Wording): number[] {
  mark(collection, other)
  const places: number[] = []
  for (let at = wording.start; at < wording.endExclusive; at++) {
    if (collection.marks[collection.terms[at]!] !== other.index) places.push(at)
  }
  return places
}

function weightOf({ terms, weights }: Collection, places: readonly number[]): number {
  let weight = 0
  for (const at of places) weight += weights[terms[at]!]!
  return weight
}

/** A misspelling is a slip away from a word of the other text, and no third text has it. */
function withoutSlips(collection: Collection, places: number[], others: readonly number[]): number[] {
  if (others.length === 0 || places.length + others.length > MAX_OWN_FOR_SPELLING) return places
  const { terms, words } = collection
  const isUnique = (at: number): boolean => holderCount(collection, terms[at]!) === 1
  return places.filter(
    (at) => !others.some((other) => (isUnique(at) || isUnique(other)) && isSlip(words[at]!, words[other]!)),
  )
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
