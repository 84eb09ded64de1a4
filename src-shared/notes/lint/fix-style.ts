import type { Review } from '../../model/review'
import { applyEdits, subjectsOf } from '../../triage/records'
import { resolveDecisions } from '../../triage/resolve-decisions'
import { type NotesDocument, notesOf } from '../document/document'
import { type Finding, lintDraft } from './lint'
import { editsOfRepair, planRepairs, type Repair } from './repairs'
import { choiceOf } from './rules/rule'
import { STYLE_RULES } from './rules/style-rules'

/** Where a draft departs from its house style, by every style rule that the workspace has not turned off. */
export function styleFindings(review: Review, document: NotesDocument): Finding[] {
  const rules = STYLE_RULES.filter((rule) => choiceOf(review.triage, rule) !== false)
  return lintDraft(review, document, rules)
}

/** The batch that the window offers and that `export --fix` applies, in the draft's order. */
export function styleRepairs(review: Review, document: NotesDocument): Repair[] {
  const places = new Map(notesOf(document).map((note, place) => [note, place]))
  return planRepairs(styleFindings(review, document)).sort(
    (a, b) => places.get(a.note)! - places.get(b.note)!,
  )
}

/** The review with these rewordings laid over its triage, and stored nowhere. */
export function withRepairs(review: Review, repairs: readonly Repair[]): Review {
  // A draft that is stored nowhere shows notes that were written by hand in other drafts.
  const draftOfNote = new Map(
    subjectsOf<'note'>(review.triage.note).map(({ subject }) => [subject.note, subject.draft]),
  )
  const edits = repairs.flatMap((repair) =>
    editsOfRepair(review, draftOfNote.get(repair.note.id) ?? '', repair),
  )
  const triage = applyEdits(review.triage, edits, { by: 'notesift', at: new Date().toISOString() })
  return { ...review, triage, ...resolveDecisions(review.catalog, review.clustering, triage.decision) }
}
