import { distinct, memoize } from '../../base/collections'
import { type FileRole, roleOf } from '../work/file-roles'
import type { Work } from '../work/work'

/** A guess that some work needs no note. */
export interface RoutineRule {
  /** The reason, as a sentence for a person, or null where the rule has nothing to say. */
  readonly reasonFor: (work: Work) => string | null
  /** True when it holds whatever the project's habits, and whatever the work says of itself. */
  readonly isCertain?: boolean
}

export const rolesOf = memoize((work: Work): FileRole[] =>
  distinct(work.files.map(({ path }) => roleOf(path))),
)
