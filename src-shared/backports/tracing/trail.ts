import type { Work } from '../../coverage/work/work'
import type { Change } from '../../model/change'
import type { Commit } from '../../model/commit'
import type { Branch } from '../branches/branch'

/** How a branch came to have a change, or that it had it and it was undone. */
export interface Sighting {
  readonly state: 'released' | 'merged' | 'inherited' | 'reverted'
  readonly version: string | null
  /** All the commits of the work that brought it, merges included. */
  readonly commits: readonly Commit[]
  /** The original's commits to the product that a backport left behind. */
  readonly leftBehind?: readonly Commit[]
  /** Whole sentences. */
  readonly reason: string
}

/** One change, and where it has been seen. It has notes, or work, or both. */
export interface Trail {
  readonly changes: readonly Change[]
  /** The work that the other branches' work is a copy of. */
  readonly original: Work | null
  /** The original and its copies. */
  readonly works: readonly Work[]
  readonly sightings: ReadonlyMap<Branch, Sighting>
}
