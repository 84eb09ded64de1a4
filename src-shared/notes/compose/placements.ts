import { compareText, getOrCreate, memoize } from '../../base/collections'
import type { Change, Clustering } from '../../model/change'
import type { PlacementFields } from '../../model/draft'
import type { Review } from '../../model/review'
import type { Edit, Patch, Triage, TriageRecord } from '../../model/triage'
import { anchorOf } from '../../triage/anchors'
import { clear, editsOf } from '../../triage/records'
import { findWritten } from '../../triage/written'
import type { DraftNote } from '../document/document'

type PlacementRecord = TriageRecord<'placement'>
type ByChange = Map<Change, PlacementRecord[]>

export type Placement = Partial<PlacementFields>

const recordsByDraft = memoize<Clustering, (stored: Triage['placement']) => Map<string, ByChange>>(() =>
  memoize(() => new Map()),
)

function recordsOf({ catalog, clustering, triage }: Review, draft: string): ByChange {
  return getOrCreate(recordsByDraft(clustering)(triage.placement), draft, () => {
    const byChange = new Map<Change, PlacementRecord[]>()
    for (const record of triage.placement.values()) {
      if (record.subject.draft !== draft || record.value === null) continue
      const entry = findWritten(catalog, triage.decision, record.subject.anchor)
      if (entry) getOrCreate(byChange, clustering.changeOf(entry), () => []).push(record)
    }
    return byChange
  })
}

const UNPLACED: Placement = {}

/** Where a merge brings placements together, a mark that any has holds, the position nearest the top, and the last section by key. */
const placementFrom = memoize((records: readonly PlacementRecord[]): Placement => {
  const strength = ({ value }: PlacementRecord): number =>
    typeof value === 'number' ? -value : Number(value !== false)
  const weakestFirst = records.toSorted(
    (a, b) => strength(a) - strength(b) || compareText(String(a.value), String(b.value)),
  )
  return Object.fromEntries(weakestFirst.map(({ field, value }) => [field, value]))
})

export function placementsOf(review: Review, draft: string): (change: Change) => Placement {
  const byChange = recordsOf(review, draft)
  return (change) => {
    const records = byChange.get(change)
    return records ? placementFrom(records) : UNPLACED
  }
}

/** Like a decision, a placement is stored on every entry, so that it outlives a split or a deleted file. */
export function place(review: Review, draft: string, note: DraftNote, patch: Patch<'placement'>): Edit[] {
  if (!note.origin) return editsOf('note', { draft, note: note.id }, patch)
  const { change } = note.origin
  const older = recordsOf(review, draft).get(change) ?? []
  return [
    ...older.filter((record) => patch[record.field] !== undefined).map(clear),
    ...change.entries.flatMap((entry) => editsOf('placement', { draft, anchor: anchorOf(entry) }, patch)),
  ]
}

/**
 * Moves a note to `index` among the notes of a section. Notes with a position come before those without,
 * so all above it get one too, and new changes arrive at the end without disturbing the order.
 */
export function moveNote(
  review: Review,
  draft: string,
  section: readonly DraftNote[],
  note: DraftNote,
  index: number,
): Edit[] {
  const order = section.filter((each) => each.id !== note.id).toSpliced(index, 0, note)
  const edits: Edit[][] = []
  let last = -1
  for (const [at, each] of order.entries()) {
    if (each.position === null && at > index) break
    if (each !== note && each.position !== null && each.position > last) {
      last = each.position
      continue
    }
    // Halfway to the next leaves the rest alone. Once doubles have no room between, the rest move up.
    const next = order[at + 1]?.position ?? last
    const halfway = (last + next) / 2
    last = halfway > last && halfway < next ? halfway : last + 1
    edits.push(place(review, draft, each, { position: last }))
  }
  return edits.flat()
}
