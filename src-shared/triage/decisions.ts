import { distinct } from '../base/collections'
import type { Entry } from '../model/catalog'
import type { Change } from '../model/change'
import type { Kind } from '../model/kind'
import type { Decision, Review } from '../model/review'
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

/** Whether a person has set this field, and nobody disagrees. */
export function isDecided(decision: Decision, field: keyof DecisionFields): boolean {
  return decision.records.length > 0 && withoutConflicts(decision).some((record) => record.field === field)
}

/** A person's choice of kind, else the entry's own. An entry that its file does not classify takes its change's. */
export function kindOfEntry(entry: Entry, decision: Decision): Kind {
  return entry.kind === 'other' || isDecided(decision, 'kind') ? decision.kind : entry.kind
}

/** A person's choice of groups, else those that these entries of one change name. */
export function groupsOfEntries(entries: readonly Entry[], decision: Decision): readonly string[] {
  if (isDecided(decision, 'groups')) return decision.groups
  return entries.length === 1 ? entries[0]!.groups : distinct(entries.flatMap((entry) => entry.groups))
}

/** How a change reads: the user's wording, else its lead's. */
export function markdownOf(review: Review, change: Change): string {
  return review.decisionOf(change).wording ?? change.lead.markdown
}

export function textOf(review: Review, change: Change): string {
  return review.decisionOf(change).text
}
