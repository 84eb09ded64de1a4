import { commonest } from '../../base/collections'
import type { Kind } from '../../model/kind'
import type { Review } from '../../model/review'
import type { Edit, Patch } from '../../model/triage'
import type { DraftNote, DraftSection } from '../document/document'
import { revise } from '../document/revise'
import { HIGHLIGHTS, isChosenByKey, isHeadingKey, URGENT } from '../document/sections'
import { moveNote, place } from './placements'

/** A change's package, its release and how it stands to an upgrade are facts, which no move alters. */
export function canJoin(note: DraftNote, from: DraftSection, to: DraftSection): boolean {
  if (from === to) return true
  if ((note.inGuide?.standing ?? 'gained') !== 'gained') return false
  if (to.key.startsWith('release:')) return note.origin === null
  return to.kind !== null || to.key === URGENT || to.key === HIGHLIGHTS || isChosenByKey(to.key)
}

/** Puts a note at `index` in a section, with whatever decision or placement takes it there. */
export function moveToSection(
  review: Review,
  draft: string,
  note: DraftNote,
  from: DraftSection,
  to: DraftSection,
  index: number,
): Edit[] {
  const ordering = moveNote(review, draft, to.notes, note, index)
  if (from === to) return ordering
  const urgent = to.key === URGENT
  // A note that leads only for a while goes back to the section that was chosen for it.
  const leads = urgent || to.key === HIGHLIGHTS
  return [
    ...revise(review, draft, note, {
      kind: to.kind ?? undefined,
      actionRequired: urgent === note.actionRequired ? undefined : urgent,
    }),
    ...place(review, draft, note, {
      highlight: to.key === HIGHLIGHTS || null,
      section: isChosenByKey(to.key) ? to.key : leads || note.section === null ? undefined : null,
    }),
    ...ordering,
  ]
}

/** Choosing a kind sends a note to that kind's section, also from a heading that it was moved under. */
export function chooseKind(review: Review, draft: string, note: DraftNote, kind: Kind): Edit[] {
  const leaves = note.section !== null && isHeadingKey(note.section)
  return [
    ...revise(review, draft, note, { kind }),
    ...(leaves ? place(review, draft, note, { section: null }) : []),
  ]
}

/** What makes a new note stand in a section. Under a heading it has its neighbours' kind, for the formats that go by kind. */
export function fieldsToJoin(section: DraftSection | undefined): Patch<'note'> {
  const isByKey = section !== undefined && isChosenByKey(section.key)
  const neighbour =
    isByKey && isHeadingKey(section.key) ? commonest(section.notes, ({ kind }) => kind) : undefined
  return {
    kind: section?.kind ?? neighbour?.kind ?? 'other',
    actionRequired: section?.key === URGENT || undefined,
    highlight: section?.key === HIGHLIGHTS || undefined,
    section: isByKey ? section.key : undefined,
  }
}
