import { memoize } from '../base/collections'
import { spansBranches } from '../lineage/branches'
import type { Change, Clustering } from '../model/change'
import type { Decision } from '../model/review'

interface Flag {
  readonly label: string
  readonly holds: (change: Change, decision: Decision, clustering: Clustering) => boolean
}

const related = memoize(({ relations }: Clustering) => {
  const reverts = relations.filter(({ type }) => type === 'reverts')
  return {
    reverting: new Set(reverts.map(({ later }) => later)),
    reverted: new Set(reverts.map(({ earlier }) => earlier)),
    superseded: new Set(relations.filter(({ type }) => type === 'supersedes').map(({ earlier }) => earlier)),
  }
})

/** What `is:` can ask. */
export const FLAGS = {
  'action-required': { label: 'Action required', holds: (_, decision) => decision.actionRequired },
  changed: { label: 'Changed since review', holds: (_, decision) => decision.reviewedText !== null },
  conflict: { label: 'Decisions conflict', holds: (_, decision) => decision.conflicts.length > 0 },
  advisory: { label: 'Advisory', holds: (change) => change.lead.advisory !== undefined },
  backport: { label: 'Backport', holds: (change) => spansBranches(change.entries) },
  repeated: { label: 'Repeated', holds: (change) => change.entries.length > 1 },
  reworded: { label: 'Reworded', holds: (_, decision) => decision.wording !== null },
  commented: { label: 'Commented', holds: (_, decision) => decision.comment !== null },
  revert: { label: 'Revert', holds: (change, _, all) => related(all).reverting.has(change) },
  reverted: { label: 'Reverted', holds: (change, _, all) => related(all).reverted.has(change) },
  superseded: { label: 'Superseded', holds: (change, _, all) => related(all).superseded.has(change) },
  placeholder: { label: 'Placeholder', holds: (change) => change.placeholder },
  prose: { label: 'Prose', holds: (change) => change.lead.prose },
} as const satisfies Record<string, Flag>

export type FlagName = keyof typeof FLAGS

export const FLAG_NAMES = Object.keys(FLAGS) as FlagName[]

export function flagsOf(change: Change, decision: Decision, clustering: Clustering): FlagName[] {
  return FLAG_NAMES.filter((name) => FLAGS[name].holds(change, decision, clustering))
}
