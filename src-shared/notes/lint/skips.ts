import { addTo, memoize } from '../../base/collections'
import type { Change } from '../../model/change'
import type { Review } from '../../model/review'
import type { Edit, TriageRecord } from '../../model/triage'
import { anchorOf } from '../../triage/anchors'
import { clear, editsOf } from '../../triage/records'
import { findWritten } from '../../triage/written'
import type { DraftNote } from '../document/document'
import type { Fix } from './rules/rule'

/** The skips in force, by their change or by the id of their hand-written note. */
const skipsByNote = memoize(({ catalog, clustering, triage }: Review) => {
  const skips = new Map<Change | string, TriageRecord<'skip'>[]>()
  for (const record of triage.skip.values()) {
    const { subject, value } = record
    if (!value) continue
    if ('note' in subject) addTo(skips, subject.note, record)
    else {
      const entry = findWritten(catalog, triage.decision, subject.anchor)
      if (entry) addTo(skips, clustering.changeOf(entry), record)
    }
  }
  return skips
})

function skipsOf(review: Review, note: DraftNote, fix: Fix): TriageRecord<'skip'>[] {
  const own = skipsByNote(review).get(note.origin?.change ?? note.id) ?? []
  return own.filter(({ subject }) => subject.fix === fix.id)
}

/** Whether a person has turned this fix down for this note, in any draft and under any wording. */
export function isSkipped(review: Review, note: DraftNote, fix: Fix): boolean {
  return skipsOf(review, note, fix).length > 0
}

/** Skips a fix, or takes the skip back. Like a decision, it is stored on every entry of the change. */
export function skipEdits(review: Review, note: DraftNote, fix: Fix, skipped: boolean): Edit[] {
  if (!skipped) return skipsOf(review, note, fix).map(clear)
  const { id } = fix
  if (id === undefined || isSkipped(review, note, fix)) return []
  const places = note.origin?.change.entries.map((entry) => ({ anchor: anchorOf(entry) })) ?? [
    { note: note.id },
  ]
  return places.flatMap((place) => editsOf('skip', { fix: id, ...place }, { skipped }))
}
