import { likenessOf, MERGE_AT, scoreOf, type Signal } from '../evidence'
import type { Setting } from '../timeline'

/** On one line of releases, two notes that differ at all are usually two changes: a series, or a follow-up. */
const BARS = { suggest: 0.72, merge: 0.97 }
/** With no references to tell the notes apart, a stable release's rewording of a pre-release's is likelier. */
const UNCREDITED_CYCLE_BARS = { suggest: 0.55, merge: 0.85 }
/** Far apart, only the very same words are worth a look. */
const APART_BARS = { suggest: 0.93, merge: 1.1 }
/** "Fix a crash on exit" may well be true of two releases in a row. */
const MIN_NEXT_SPECIFICS = 4

const OPENINGS: Readonly<Record<Exclude<Setting, 'backport'>, string>> = {
  release: 'Repeated within a release',
  cycle: 'Repeated from a pre-release',
  next: 'Repeated in the next release',
  apart: 'Repeated in a later release',
}

/** The same note again on one line of releases. */
export const repeat: Signal = (pair) => {
  const { setting, notes, comparison } = pair
  if (setting === 'backport') return null
  const uncredited = notes.some(({ entry }) => entry.refs.length === 0)
  const bars =
    setting === 'apart' ? APART_BARS : setting === 'cycle' && uncredited ? UNCREDITED_CYCLE_BARS : BARS
  const score = scoreOf(comparison.similarity, bars)
  const brief = comparison.sides.some((side) => side.specifics < MIN_NEXT_SPECIFICS && !side.bump)
  if (brief && setting === 'apart') return null
  return {
    score: brief && setting === 'next' ? Math.min(score, MERGE_AT - 0.1) : score,
    reason: `${OPENINGS[setting]}: ${likenessOf(pair)}`,
  }
}
