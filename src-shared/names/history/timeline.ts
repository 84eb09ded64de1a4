import type { Release } from '../../model/catalog'
import type { Change, Clustering } from '../../model/change'
import type { Effect, Name } from '../name/name'

/** One event in a name's life. */
export interface TimelineEvent extends Effect {
  readonly change: Change
  readonly release: Release
  /** For a flag that an upgrade removes, the commands that this note speaks of. */
  readonly commands?: readonly string[]
}

export interface Timeline extends Name {
  readonly project: string
  /** Oldest first. */
  readonly steps: readonly TimelineEvent[]
}

/**
 * The timelines that `allTimelines` has built. Code that runs at launch looks here, so that it need not import the
 * rules that read names.
 */
export const builtTimelines = new WeakMap<Clustering, readonly Timeline[]>()
