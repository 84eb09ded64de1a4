import { type Evidence, MERGE_AT, type Pair, type Protest, SUGGEST_AT } from '../evidence/evidence'
import type { WeighedEntry } from '../evidence/weighed-entry'
import { protestOf } from '../objections'
import { SIGNALS } from '../signals'
import { doubtOfOneWork } from './second-work'

export interface ScoredLink extends Evidence {
  readonly notes: readonly [WeighedEntry, WeighedEntry]
}

/** With fewer words than this that say what it is about, a note is vague: "Fix typos", "Update the docs". */
const MIN_SPECIFICS = 2
/** Takes even a perfect score well below a merge. */
const DOUBT_PENALTY = 0.25

/** Weighs the signals against the objections. Null when the pair is not even worth suggesting. */
export function scorePair(pair: Pair): ScoredLink | null {
  const { notes } = pair
  let best: Evidence | null = null
  for (const signal of SIGNALS) {
    const evidence = signal(pair)
    if (evidence?.conclusive) return linkOf(notes, evidence)
    if (evidence && evidence.score > (best?.score ?? 0)) best = evidence
  }
  if (!best || best.score < SUGGEST_AT) return null
  const protest = protestAgainst(pair) ?? (best.score >= MERGE_AT ? doubtOfOneWork(pair) : null)
  if (!protest) return linkOf(notes, best)
  return protest.level === 'doubt' ? doubt(linkOf(notes, best), protest.reason) : null
}

function linkOf(notes: Pair['notes'], { score, reason, conclusive = false }: Evidence): ScoredLink {
  return { notes, score, reason, conclusive }
}

/** Leaves a link to a person, saying why; null if it was too weak to bear that. */
export function doubt({ notes, score, reason }: ScoredLink, why: string): ScoredLink | null {
  const lowered = score >= MERGE_AT ? score - DOUBT_PENALTY : score - DOUBT_PENALTY / 2
  return lowered < SUGGEST_AT ? null : linkOf(notes, { score: lowered, reason: `${reason}; but ${why}` })
}

function protestAgainst(pair: Pair): Protest | null {
  if (pair.comparison.sides.some((side) => side.placeholder))
    return { level: 'conflict', reason: 'it is a placeholder' }
  const protest = protestOf(pair.comparison)
  if (pair.ref) return protest
  // On one line of releases, a note that differs in a telling word is the next of a series.
  if (protest)
    return pair.setting === 'backport' || pair.comparison.cutShort
      ? protest
      : { ...protest, level: 'conflict' }
  return protestAtRoutine(pair)
}

/** Words that are vague, or that release after release uses, do not point at one change. */
function protestAtRoutine({ notes, setting, comparison }: Pair): Protest | null {
  const vague = comparison.sides.some((side) => side.specifics < MIN_SPECIFICS)
  if (!vague && !notes.some((note) => note.recurring)) return null
  if (setting !== 'release' && setting !== 'cycle')
    return { level: 'conflict', reason: 'the wording is routine' }
  const bothCredited = notes.every((note) => note.credits.length > 0)
  return bothCredited ? { level: 'conflict', reason: 'the wording is routine' } : null
}
