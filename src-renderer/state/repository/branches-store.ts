import type { Branch } from '@shared/backports/branches/branch'
import type { MatrixScope } from '@shared/backports/tracing/follow-changes'
import type { Catalog } from '@shared/model/catalog'
import { createViewStore } from '../workspace/view-store'

export interface BranchChoice {
  /** A project's id. Null leaves it to the repository's own. */
  readonly project: string | null
  /** Null leaves it to the branches that are in use. */
  readonly names: readonly string[] | null
}

export const useBranchChoice = createViewStore<BranchChoice>(
  'branches',
  { project: null, names: null },
  { remember: ['project', 'names'] },
)

/** The chosen branches, with what git says of them. It means nothing beside another catalog. */
export interface ChosenScope extends MatrixScope {
  readonly catalog: Catalog
  /** All that could be chosen. */
  readonly known: readonly Branch[]
}

interface BranchesState {
  readonly scope: ChosenScope | null
  /** True while git is being read. Meanwhile `scope` is the last one, if it still fits the catalog. */
  readonly isReading: boolean
  /** Why git gave no answer, so that the notes alone must do. */
  readonly problem: string | null
}

export const useBranches = createViewStore<BranchesState>('repository', {
  scope: null,
  isReading: true,
  problem: null,
})
