import { likenessOf, type Pair, scoreOf, type Signal, UNSURE } from '../evidence/evidence'
import type { Setting } from '../evidence/timeline'
import { saysTheSame } from '../wording/compare'

const BARS = { suggest: 0.74, merge: 0.97 }
/** With no references to tell the notes apart, a stable release's rewording of a pre-release's is likelier. */
const UNCREDITED_CYCLE_BARS = { suggest: 0.58, merge: 0.85 }
/** Far apart, like words are worth a look and never a merge. */
const APART_BARS = { suggest: 0.8, merge: 1.2 }
/** "Fix a crash on exit" may well be true of two releases. */
const MIN_SPECIFICS_ACROSS_RELEASES = 4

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
  // Paragraphs that come back much later are standing advice.
  if (setting === 'apart' && (isBrief(pair) || notes.some(({ entry }) => entry.prose))) return null
  const credited = notes.every((note) => note.credits.length > 0)
  const bars = setting === 'apart' ? APART_BARS : isEdited(pair) && !credited ? UNCREDITED_CYCLE_BARS : BARS
  const score = scoreOf(comparison.similarity, bars)
  // Two pieces of work whose notes differ by even a word are usually a series, or a fix and its follow-up.
  const unsure = (credited && !saysTheSame(comparison)) || (setting === 'next' && isBrief(pair))
  return {
    score: unsure ? Math.min(score, UNSURE) : score,
    reason: `${OPENINGS[setting]}: ${likenessOf(pair)}`,
  }
}

function isEdited({ setting, notes }: Pair): boolean {
  return setting === 'cycle' && notes.some(({ entry }) => !entry.release.prerelease)
}

function isBrief({ comparison }: Pair): boolean {
  return comparison.sides.some((side) => side.specifics < MIN_SPECIFICS_ACROSS_RELEASES && !side.bump)
}
