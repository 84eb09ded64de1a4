import type { Triage, TriageRecord } from '@shared/model/triage'
import type { Update } from '@shared/triage/history'
import { allRecords, recordAt, revisionOf, revisionsSeen, sameValue } from '@shared/triage/records'

/** A field for which the backup is ahead of the database. */
export interface Recovery {
  readonly record: TriageRecord
  /** What the database held. */
  readonly was: TriageRecord | undefined
}

/** The fields that the database must take from the backup to hold all that either holds. */
export function recoveriesFrom(backup: Triage, stored: Triage): Recovery[] {
  return allRecords(backup).flatMap((record): Recovery[] => {
    const was = recordAt(stored, record)
    if (!isAhead(record, was)) return []
    if (!was || hasSeen(record, was)) return [{ record, was }]
    return [{ record: { ...record, replaces: revisionsSeen([was, record]) }, was }]
  })
}

export function changesValue({ record, was }: Recovery): boolean {
  return !sameValue(record.value, was?.value ?? null)
}

/** Whether this backup, at a launch after the update was stored, would bring back what the update took away. */
export function wouldUndo(backup: Triage, { records, removed }: Update): boolean {
  return (
    removed.some((edit) => recordAt(backup, edit)) ||
    records.some((record) => {
      const backedUp = recordAt(backup, record)
      return backedUp && isAhead(backedUp, record)
    })
  )
}

/**
 * As in an import, a record replaces one that its author had seen. Where neither had seen the other, an import
 * asks. These two copies are one person's on one machine, so here the later edit stands.
 */
function isAhead(backedUp: TriageRecord, stored: TriageRecord | undefined): boolean {
  if (!stored) return true
  if (hasSeen(stored, backedUp)) return false
  return hasSeen(backedUp, stored) || backedUp.at > stored.at
}

function hasSeen(record: TriageRecord, other: TriageRecord): boolean {
  const revision = revisionOf(other)
  return record.replaces.includes(revision) || revisionOf(record) === revision
}
