import type { Objection } from '../evidence/evidence'
import { REVERT } from '../wording/reading'

/** A revert quotes what it undoes, and so does a partial one. */
export const revert: Objection = ({ sides: [a, b] }) => {
  if (a.reverts !== b.reverts) return { level: 'conflict', reason: 'one is a revert' }
  const mentioned = [a, b].some((side) => side.own.some((word) => word.term === REVERT))
  return mentioned ? { level: 'doubt', reason: 'only one speaks of a revert' } : null
}
