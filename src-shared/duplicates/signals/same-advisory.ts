import type { Signal } from '../evidence/evidence'

/** One security advisory, printed with the fix on each branch. */
export const sameAdvisory: Signal = ({ notes: [a, b] }) =>
  a.entry.advisory && a.entry.advisory.id === b.entry.advisory?.id
    ? { score: 1, reason: 'Same advisory', conclusive: true }
    : null
