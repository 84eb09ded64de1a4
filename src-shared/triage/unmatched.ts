import type { Catalog } from '../model/catalog'
import type { Anchor, Triage, TriageRecord } from '../model/triage'
import { findEntry } from './anchors'

export function anchorsOf({ type, subject }: TriageRecord): Anchor[] {
  if (type === 'verdict') return [subject.anchor, subject.other]
  return type === 'decision' || type === 'placement' ? [subject.anchor] : []
}

/** The triage in force that points at entries. */
export function anchoredTriage({ decision, verdict, placement }: Triage): TriageRecord[] {
  return [...decision.values(), ...verdict.values(), ...placement.values()].filter(
    ({ value }) => value !== null,
  )
}

/** The triage that points at an entry which this catalog lacks. It is kept, and applies if the entry returns. */
export function unmatchedTriage(catalog: Catalog, triage: Triage): TriageRecord[] {
  return anchoredTriage(triage).filter((record) =>
    anchorsOf(record).some((anchor) => !findEntry(catalog, anchor)),
  )
}
