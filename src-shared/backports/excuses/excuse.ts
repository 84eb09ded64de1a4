import type { Clustering } from '../../model/change'
import type { Kind } from '../../model/kind'
import type { Branch } from '../branches/branch'
import type { MatrixScope } from '../tracing/follow-changes'
import type { Trail } from '../tracing/trail'

/** A change that a branch lacks. */
export interface LackedChange {
  readonly trail: Trail
  readonly kind: Kind
  readonly text: string
  readonly branch: Branch
  /** The branches that have it. */
  readonly holders: readonly Branch[]
  /** True when an older branch has it, so that upgrading from there loses it. */
  readonly isHole: boolean
  /** True when git has both the change's work and the branch's commits, so that the absence is certain. */
  readonly isCertain: boolean
}

/** Says why the branch need not have the change, as a sentence, or null where it has nothing to say. */
export type Excuse = (absence: LackedChange) => string | null

/** Prepares an excuse for one matrix. */
export type ExcuseRule = (scope: MatrixScope, trails: readonly Trail[], clustering: Clustering) => Excuse
