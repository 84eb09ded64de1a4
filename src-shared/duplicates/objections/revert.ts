import type { Objection } from '../evidence'

/** A revert quotes what it undoes. */
export const revert: Objection = ({ sides: [a, b] }) =>
  a.reverts === b.reverts ? null : { level: 'conflict', reason: 'one is a revert' }
