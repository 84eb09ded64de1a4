import { type Signal, UNSURE } from '../evidence/evidence'

const COPY_SCORE = 0.96

/** A copy that stops early. */
export const cutShort: Signal = ({ comparison, setting, notes }) => {
  if (!comparison.cutShort || setting === 'apart') return null
  // Cutting a note takes its closing credit with it. Two credits on one line of releases are two pieces of work.
  const copy = setting === 'backport' || notes.some((note) => note.credits.length === 0)
  return { score: copy ? COPY_SCORE : UNSURE, reason: 'Cut short: one is the opening of the other' }
}
