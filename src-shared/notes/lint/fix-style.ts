import type { Review } from '../../model/review'
import { applyEdits, subjectsOf } from '../../triage/records'
import { resolveDecisions } from '../../triage/resolve-decisions'
import { type NotesDocument, notesOf } from '../document/document'
import { lintWithSkipped } from './lint'
import { editsOfRepair, planRepairs, type Repair, repairWith } from './repairs'
import { choiceOf, type Rule } from './rules/rule'
import { STYLE_RULES } from './rules/style-rules'
import { isSkipped } from './skips'

/** The style rules that the workspace has not turned off. */
export function styleRulesOf({ triage }: Review): Rule[] {
  return STYLE_RULES.filter((rule) => choiceOf(triage, rule) !== false)
}

/** The batch that the window lists, in the draft's order. It holds the skipped fixes too. */
export function styleOffers(review: Review, document: NotesDocument): Repair[] {
  const places = new Map(notesOf(document).map((note, place) => [note, place]))
  return planRepairs(lintWithSkipped(review, document, styleRulesOf(review))).sort(
    (a, b) => places.get(a.note)! - places.get(b.note)!,
  )
}

/** What accepting all of that batch does, and so what `export --fix` applies. */
export function styleRepairs(review: Review, document: NotesDocument): Repair[] {
  return styleOffers(review, document).flatMap(({ note, fixes }) => {
    const wanted = fixes.filter((fix) => !isSkipped(review, note, fix))
    return wanted.length > 0 ? repairWith(note, wanted) : []
  })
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
