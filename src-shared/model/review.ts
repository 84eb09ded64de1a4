import type { Catalog, Entry } from './catalog'
import type { Change, Clustering } from './change'
import type { Kind } from './kind'
import type { DecisionFields, Status, Triage, TriageRecord } from './triage'

/** Decisions that disagree on one field, because their changes were merged or their authors had not met. */
export interface Conflict {
  readonly field: keyof DecisionFields
  /** One for each value, newest first. None of them applies until a person chooses. */
  readonly records: readonly TriageRecord<'decision'>[]
}

/** How a change stands once the user's decisions are laid over what its files say. */
export interface Decision {
  /** Unreviewed while decisions on it disagree, so that a merge never drops anything. */
  readonly status: Status
  /** The user's Markdown, or null where the change reads as its files word it. */
  readonly wording: string | null
  /** How it reads, without markup: the user's wording, else its lead's. */
  readonly text: string
  readonly kind: Kind
  readonly actionRequired: boolean
  readonly groups: readonly string[]
  readonly comment: string | null
  /** The text that was reviewed, where the change now reads otherwise: "changed since review". */
  readonly reviewedText: string | null
  /** Set where the wording was made for other text than an entry now has. Keeping the change does not clear it. */
  readonly outdatedWording: { readonly madeFor: string; readonly entry: Entry } | null
  readonly conflicts: readonly Conflict[]
  /** The stored fields behind it, with who set them and when. */
  readonly records: readonly TriageRecord<'decision'>[]
}

/** A catalog with its triage applied: what every view and every command works from. */
export interface Review {
  readonly catalog: Catalog
  readonly clustering: Clustering
  readonly triage: Triage
  readonly decisionOf: (change: Change) => Decision
  /** The changes that carry a decision of the user's. */
  readonly decided: readonly Change[]
}
