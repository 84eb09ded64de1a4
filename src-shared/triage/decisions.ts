import type { Change } from '../model/change'
import type { Review } from '../model/review'
import type { DecisionFields, Edit, Patch } from '../model/triage'
import { anchorOf } from './anchors'
import { clear, editsOf } from './records'
import { withoutConflicts } from './resolve-decisions'

/**
 * The edits that lay a patch over these changes. Each entry gets its own copy, so that the decision
 * outlives a split, a deleted file or a better clustering rule. Copies under older anchors are cleared.
 */
export function decide(review: Review, changes: readonly Change[], patch: Patch<'decision'>): Edit[] {
  return changes.flatMap((change) => [
    ...review
      .decisionOf(change)
      .records.filter((record) => patch[record.field] !== undefined)
      .map(clear),
    ...change.entries.flatMap((entry) => editsOf('decision', { anchor: anchorOf(entry) }, patch)),
  ])
}

/** Stores a change's decision again, on its entries as they now read. Fields in conflict, and `except`, stay as they are. */
export function reaffirm(review: Review, change: Change, except?: keyof DecisionFields): Edit[] {
  const settled = withoutConflicts(review.decisionOf(change)).filter(({ field }) => field !== except)
  return decide(review, [change], Object.fromEntries(settled.map(({ field, value }) => [field, value])))
}

/** How a change reads: the user's wording, else its lead's. */
export function markdownOf(review: Review, change: Change): string {
  return review.decisionOf(change).wording ?? change.lead.markdown
}

export function textOf(review: Review, change: Change): string {
  return review.decisionOf(change).text
}
