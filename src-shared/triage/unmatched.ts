import type { Catalog } from '../model/catalog'
import type { Triage, TriageRecord } from '../model/triage'
import { findEntry } from './anchors'
import { anchorsOf } from './records'

export { anchorsOf }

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
