/** Two places in `Catalog.entries`, a score in hundredths, and a place in `Linkage.reasons`. */
export type StoredLink = readonly [first: number, second: number, percent: number, reason: number]

/** Two places in `Catalog.entries`. */
export type StoredRelation = readonly [earlier: number, later: number]

/**
 * All that scoring found in one catalog, before any verdict. It is plain, compact JSON, since it is
 * cached on disk and parsed on the renderer's thread; it means nothing beside another catalog.
 */
export interface Linkage {
  /** Strongest first. Joined in this order, they never bring together entries that conflict. */
  readonly merges: readonly StoredLink[]
  /** Strongest first; one for each pair of the changes that the merges make. */
  readonly suggestions: readonly StoredLink[]
  /** Many links share a reason, because the versions are added only when one is shown. */
  readonly reasons: readonly string[]
  readonly reverts: readonly StoredRelation[]
  readonly supersedes: readonly StoredRelation[]
  /** Entries that announce nothing. */
  readonly placeholders: readonly number[]
}

/** Leaves each entry a change of its own: for a folder that is still being linked. */
export const NO_LINKS: Linkage = {
  merges: [],
  suggestions: [],
  reasons: [],
  reverts: [],
  supersedes: [],
  placeholders: [],
}
