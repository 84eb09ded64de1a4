import type { Entry } from './catalog'
import type { Kind } from './kind'

/** The entries that announce one thing. */
export interface Change {
  /** Its place in `Clustering.changes`. */
  readonly index: number
  /** The id of its first entry, so that later releases leave it alone. */
  readonly id: string
  /** In the order of `Catalog.releases`. Never empty. */
  readonly entries: readonly Entry[]
  /** The entry whose wording stands until the user picks another: its stable release's. */
  readonly lead: Entry
  readonly kind: Kind
  /** True when any entry says so. */
  readonly actionRequired: boolean
  /** Announces nothing: "NONE". */
  readonly placeholder: boolean
}

/** Evidence that two entries are one change. */
export interface Link {
  readonly entries: readonly [Entry, Entry]
  /** From 0 to 1. */
  readonly score: number
  readonly reason: string
}

/** A link too weak to merge on, waiting for a person. */
export interface Suggestion extends Link {
  readonly changes: readonly [Change, Change]
}

/** `later` undoes `earlier`, or replaces it as Go 1.22.5 does Go 1.22.4. */
export interface Relation {
  readonly type: 'reverts' | 'supersedes'
  readonly earlier: Change
  readonly later: Change
}

/** A person's word that two entries are, or are not, one change. It beats any link. */
export interface Verdict {
  readonly entries: readonly [Entry, Entry]
  readonly same: boolean
}

export interface Clustering {
  readonly changes: readonly Change[]
  readonly changeOf: (entry: Entry) => Change
  /** The links that joined a change's entries. */
  readonly linksOf: (change: Change) => readonly Link[]
  /** The score of the weakest of them that no person vouches for; null when there is none. */
  readonly certaintyOf: (change: Change) => number | null
  /** Most confident first; one for each pair of changes. */
  readonly suggestions: readonly Suggestion[]
  readonly relations: readonly Relation[]
}
