import type { Signature, Triage, TriageRecord } from '../model/triage'
import { allRecords, recordAt, revisionOf, revisionsSeen, sameValue } from './records'

/** Two people set one field to different values, neither having seen the other's. */
export interface Dispute {
  readonly mine: TriageRecord
  readonly theirs: TriageRecord
}

export interface MergePlan {
  /** Fields that take their value. */
  readonly updates: readonly { readonly mine: TriageRecord | undefined; readonly theirs: TriageRecord }[]
  /** Fields on which both sides agree. Storing these changes no value, and spares a false dispute later. */
  readonly agreements: readonly TriageRecord[]
  readonly disputes: readonly Dispute[]
}

/** What bringing `incoming` into `local` would do, field by field. */
export function planMerge(local: Triage, incoming: Triage): MergePlan {
  const updates: MergePlan['updates'][number][] = []
  const agreements: TriageRecord[] = []
  const disputes: Dispute[] = []
  for (const theirs of allRecords(incoming)) {
    const mine = recordAt(local, theirs)
    const standing = mine ? reconcile(mine, theirs) : theirs
    if (standing === mine) continue
    if (!standing) disputes.push({ mine: mine!, theirs })
    else if (sameValue(mine?.value ?? null, standing.value)) agreements.push(standing)
    else updates.push({ mine, theirs: standing })
  }
  return { updates, agreements, disputes }
}

/** The records that carry a plan out. Each dispute is settled for their value where `takeTheirs` has it. */
export function mergedRecords(
  plan: MergePlan,
  takeTheirs: ReadonlySet<Dispute>,
  signature: Signature,
): TriageRecord[] {
  return [
    ...plan.updates.map(({ theirs }) => theirs),
    ...plan.agreements,
    ...plan.disputes.map((dispute) => ({
      ...(takeTheirs.has(dispute) ? dispute.theirs : dispute.mine),
      ...signature,
      replaces: revisionsSeen([dispute.mine, dispute.theirs]),
    })),
  ]
}

/** The record that stands when two edits of one field meet, or null when a person must choose. */
export function reconcile(mine: TriageRecord, theirs: TriageRecord): TriageRecord | null {
  if (revisionOf(mine) === revisionOf(theirs) || mine.replaces.includes(revisionOf(theirs))) return mine
  if (theirs.replaces.includes(revisionOf(mine))) return theirs
  const adopted = { ...theirs, replaces: revisionsSeen([mine, theirs]) }
  if (sameValue(mine.value, theirs.value)) return adopted
  // Taking back one's own edit says nothing of a value that the other side chose without seeing it.
  if (mine.replaces.some((revision) => theirs.replaces.includes(revision))) return null
  if (mine.value === null) return adopted
  return theirs.value === null ? mine : null
}
