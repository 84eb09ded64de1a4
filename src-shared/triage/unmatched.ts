import type { Catalog } from '../model/catalog'
import type { Anchor, Triage, TriageRecord } from '../model/triage'
import { findEntry } from './anchors'
import { allRecords } from './records'

export function anchorsOf({ type, subject }: TriageRecord): Anchor[] {
  if (type === 'verdict') return [subject.anchor, subject.other]
  return type === 'decision' || type === 'placement' ? [subject.anchor] : []
}

/** Sorts the triage that points at entries by whether this catalog has them. */
export function matchTriage(
  catalog: Catalog,
  triage: Triage,
): { matched: TriageRecord[]; unmatched: TriageRecord[] } {
  const matched: TriageRecord[] = []
  const unmatched: TriageRecord[] = []
  for (const record of allRecords(triage)) {
    const anchors = anchorsOf(record)
    if (record.value === null || anchors.length === 0) continue
    const found = anchors.every((anchor) => findEntry(catalog, anchor))
    ;(found ? matched : unmatched).push(record)
  }
  return { matched, unmatched }
}
