import type { Change } from '../../model/change'
import type { Commit } from '../../model/commit'
import type { Kind } from '../../model/kind'
import type { TriageRecord } from '../../model/triage'
import type { Branch } from '../branches/branch'
import type { Trail } from '../tracing/trail'

export type CellState = 'released' | 'merged' | 'inherited' | 'missing' | 'not-applicable'

export const STATE_LABELS: Readonly<Record<CellState, string>> = {
  released: 'Released',
  merged: 'Merged',
  inherited: 'Inherited',
  missing: 'Missing',
  'not-applicable': 'Not applicable',
}

/** How one change stands on one branch. */
export interface Cell {
  readonly branch: Branch
  readonly state: CellState
  /** The branch's first release that has it. */
  readonly version: string | null
  /** All the commits of the work that brought it, merges included. */
  readonly commits: readonly Commit[]
  /** The original's commits to the product that a backport left behind. */
  readonly leftBehind: readonly Commit[]
  /** Whole sentences. */
  readonly reason: string
  /** True when it is missing here and an older branch has it. */
  readonly isHole: boolean
  /** A person's word that it does not apply here. */
  readonly exemption: { readonly record: TriageRecord<'exemption'>; readonly comment: string } | null
}

/** What is amiss with a row, gravest first. */
export const FINDINGS = ['hole', 'security', 'fix', 'none'] as const
export type Concern = (typeof FINDINGS)[number]

export const FINDING_TITLES: Readonly<Record<Concern, string>> = {
  hole: 'Holes: an older branch has it, and a newer one does not',
  security: 'Security fixes that a branch lacks',
  fix: 'Other fixes that a branch lacks',
  none: 'Nothing missing',
}

export interface MatrixRow {
  /** Its original's hash, else its change's id. */
  readonly id: string
  /** Of the changes that announce it, the one that `text` is from. Null for work with no note. */
  readonly change: Change | null
  readonly text: string
  readonly kind: Kind
  readonly trail: Trail
  /** One for each branch, in order. */
  readonly cells: readonly Cell[]
  readonly finding: Concern
}

export interface Matrix {
  readonly branches: readonly Branch[]
  /** By finding, and then newest first. */
  readonly rows: readonly MatrixRow[]
}

/** `Released 1.2.1`, `Merged, in part`, `Missing`. */
export function cellLabel({ state, version, leftBehind }: Cell): string {
  const label = state === 'released' ? `${STATE_LABELS[state]} ${version}` : STATE_LABELS[state]
  return leftBehind.length > 0 ? `${label}, in part` : label
}
