import type { Ref } from '../../model/file'
import type { WordingDifference } from '../wording/compare'
import type { Setting } from './timeline'
import { type WeighedEntry, sameAuthor } from './weighed-entry'

/** Two notes of one project that may be one change. */
export interface Pair {
  readonly notes: readonly [WeighedEntry, WeighedEntry]
  readonly comparison: WordingDifference
  readonly setting: Setting
  /** A reference that both are credited to. */
  readonly ref: Ref | null
  /** The reference points at these notes and at no rival: no release has two notes under it. */
  readonly exclusive: boolean
}

/** A reason to think that a pair is one change. */
export interface Evidence {
  /** From 0 to 1; see `SUGGEST_AT` and `MERGE_AT`. */
  readonly score: number
  readonly reason: string
  /** It rests on what the notes refer to, so no difference in their wording counts against it. */
  readonly conclusive?: boolean
}

export type Signal = (pair: Pair) => Evidence | null

/** A reason to think that two texts are not one change. A conflict rules it out; a doubt leaves it to a person. */
export interface Protest {
  readonly level: 'conflict' | 'doubt'
  /** Completes "…, but". */
  readonly reason: string
}

export type Objection = (comparison: WordingDifference) => Protest | null

export const SUGGEST_AT = 0.5
export const MERGE_AT = 0.85
/** For evidence that would merge, were it not for one open question. */
export const UNSURE = 0.75
/** Wording alone is never certain. */
const BEST_BY_WORDING = 0.98

/** Turns a similarity into a score, given the similarities that should just suggest and just merge. */
export function scoreOf(similarity: number, bars: { suggest: number; merge: number }): number {
  if (similarity >= bars.merge)
    return MERGE_AT + ((BEST_BY_WORDING - MERGE_AT) * (similarity - bars.merge)) / (1 - bars.merge)
  return SUGGEST_AT + ((MERGE_AT - SUGGEST_AT) * (similarity - bars.suggest)) / (bars.merge - bars.suggest)
}

/** `91% the same wording`. */
export function wordingOf({ comparison, notes }: Pair): string {
  if (notes[0].wording === notes[1].wording) return 'the same wording'
  const percent = percentOf(comparison.similarity)
  return percent === 100 ? 'the same words' : `${percent}% the same wording`
}

/** `same author, 91% the same wording`. */
export function likenessOf(pair: Pair): string {
  return sameAuthor(pair.notes[0], pair.notes[1]) ? `same author, ${wordingOf(pair)}` : wordingOf(pair)
}

/** Rounds down, so that nearly all never reads as all; but not for the error of floating point. */
export function percentOf(share: number): number {
  return Math.floor(share * 100 + 1e-6)
}
