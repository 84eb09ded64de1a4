import type { Branch } from '@shared/backports/branches/branch'
import type { BranchChoice } from '@shared/backports/branches/choice'
import type { BranchSurvey } from '@shared/backports/matrix/build-matrix'
import type { MatrixScope } from '@shared/backports/tracing/follow-changes'
import type { Catalog } from '@shared/model/catalog'
import type { Clustering } from '@shared/model/change'
import { createViewStore } from '../workspace/view-store'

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

/** A survey, with what it was made of. */
export interface Surveyed {
  readonly scope: ChosenScope
  readonly clustering: Clustering
  readonly survey: BranchSurvey
}

interface BranchesState {
  /** Undefined until git has said. */
  readonly isRepository: boolean | undefined
  readonly scope: ChosenScope | null
  /** The last one that was finished, which may be of an earlier scope. */
  readonly surveyed: Surveyed | null
  /** True while git is being read. Meanwhile `scope` is the last one, if it still fits the catalog. */
  readonly isReading: boolean
  /** Why git gave no answer, so that the notes alone must do. */
  readonly problem: string | null
}

export const useBranches = createViewStore<BranchesState>('repository', {
  isRepository: undefined,
  scope: null,
  surveyed: null,
  isReading: true,
  problem: null,
})
