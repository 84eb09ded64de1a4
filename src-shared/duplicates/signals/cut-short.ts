import { MERGE_AT, type Signal } from '../evidence'
import { creditsOf } from '../references'

const COPY_SCORE = 0.9
const UNSURE_SCORE = MERGE_AT - 0.1

/** A copy that stops early. */
export const cutShort: Signal = ({ comparison, setting, notes }) => {
  if (!comparison.cutShort || setting === 'apart') return null
  // Cutting a note takes its closing credit with it. Two credits on one line of releases are two pieces of work.
  const copy = setting === 'backport' || notes.some(({ entry }) => creditsOf(entry).length === 0)
  return { score: copy ? COPY_SCORE : UNSURE_SCORE, reason: 'Cut short: one is the opening of the other' }
}
