import type { Objection, Protest } from '../evidence/evidence'
import type { WordingDifference } from '../wording/compare'
import { additionAndFix } from './addition-and-fix'
import { differentLead } from './different-lead'
import { differentNumbers } from './different-numbers'
import { differentStages } from './different-stages'
import { differentSubjects } from './different-subjects'
import { exchangedWords } from './exchanged-words'
import { negation } from './negation'
import { opposites } from './opposites'
import { revert } from './revert'

const OBJECTIONS: readonly Objection[] = [
  revert,
  differentNumbers,
  differentStages,
  opposites,
  negation,
  differentSubjects,
  exchangedWords,
  differentLead,
  additionAndFix,
]

/** The first conflict between two texts, else the first doubt. */
export function protestOf(comparison: WordingDifference): Protest | null {
  if (comparison.sides[0] === comparison.sides[1]) return null
  let doubt: Protest | null = null
  for (const objection of OBJECTIONS) {
    const protest = objection(comparison)
    if (protest?.level === 'conflict') return protest
    doubt ??= protest
  }
  return doubt
}
