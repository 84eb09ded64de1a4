import { opens } from './excerpt'
import type { TextReading } from './reading'
import { placeAmong, similarityOf, type WeighedTerm, weightOf, type Wording } from './weigh'
import { termOf, type Word } from './words'

export interface Side extends Omit<TextReading, 'text' | 'picked'> {
  /** Its words that the other side lacks, fillers and misspellings aside. */
  readonly own: readonly Word[]
}

/** How two texts differ, whatever releases they are in. */
export interface WordingDifference {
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

export function compare(a: Wording, b: Wording): WordingDifference {
  if (a === b) {
    const side = sideOf(a.reading, [])
    return { sides: [side, side], similarity: 1, containment: 1, cutShort: false }
  }
  const [onlyA, onlyB] = [unshared(a, b), unshared(b, a)]
  const [ownA, ownB] = [withoutSlips(onlyA, onlyB), withoutSlips(onlyB, onlyA)]
  const shared = Math.max(0, a.weight + b.weight - weightOf(ownA) - weightOf(ownB)) / 2
  return {
    sides: [sideOf(a.reading, ownA), sideOf(b.reading, ownB)],
    similarity: similarityOf(shared, a, b),
    containment: a.weight && b.weight && Math.min(1, shared / Math.min(a.weight, b.weight)),
    cutShort: opens(a.reading, b.reading) || opens(b.reading, a.reading),
  }
}

/** Whether neither text has a word that the other lacks. "Fixed a bug where it hangs" says no more than "Fix: it hangs". */
export function saysTheSame({ sides: [a, b] }: WordingDifference): boolean {
  return a.specifics === b.specifics && [...a.own, ...b.own].every((word) => word.term === BUG)
}

/** Each of the side's own terms is given as the first word that has it. */
function sideOf(reading: TextReading, ownTerms: readonly WeighedTerm[]): Side {
  const { words, specifics, placeholder, bump, reverts } = reading
  // The terms are in the order of their first words, so one pass finds them all.
  const own: Word[] = []
  for (const word of words) {
    if (own.length === ownTerms.length) break
    if (word.type !== 'filler' && word.term === ownTerms[own.length]!.text) own.push(word)
  }
  return { words, specifics, placeholder, bump, reverts, own }
}

/** The wording's terms that the other lacks. */
function unshared(wording: Wording, other: Wording): WeighedTerm[] {
  return wording.terms.filter((term) => term.holders[placeAmong(term, other)] !== other.index)
}

/** Leaves out misspellings. A misspelling is a slip away from a word of the other text, and no third text has it. */
function withoutSlips(terms: readonly WeighedTerm[], others: readonly WeighedTerm[]): readonly WeighedTerm[] {
  if (terms.length + others.length > MAX_OWN_FOR_SPELLING) return terms
  const isUnique = (term: WeighedTerm): boolean => term.holders.length === 1
  return terms.filter(
    (term) => !others.some((other) => (isUnique(term) || isUnique(other)) && isSlip(term.text, other.text)),
  )
}

/** A slip drops one letter, or exchanges two neighbours. Changing a letter makes a real word too often: mount, count. */
function isSlip(a: string, b: string): boolean {
  const [short, long] = a.length <= b.length ? [a, b] : [b, a]
  if (short.length < MIN_MISSPELLED_LENGTH || long.length > short.length + 1 || DIGIT.test(long)) return false
  let at = 0
  while (at < short.length && short[at] === long[at]) at++
  if (at === 0) return false
  if (short.length < long.length) return short.slice(at) === long.slice(at + 1)
  return (
    short[at] === long[at + 1] && short[at + 1] === long[at] && short.slice(at + 2) === long.slice(at + 2)
  )
}
