import type { Catalog, Project } from '../../model/catalog'
import { ROOT_ID } from '../../model/project-id'
import type { Review } from '../../model/review'
import type { Branch } from './branch'
import { branchNamed, chooseBranches, findBranches, type Sources } from './find-branches'
import { type Refs, refsOfProject } from './refs'

/** The branches that the user follows in the window. */
export interface BranchChoice {
  /** A project's id. Null leaves it to the repository's own. */
  readonly project: string | null
  /** Null leaves it to the branches that are in use. */
  readonly names: readonly string[] | null
}

export interface ChosenBranches extends Sources {
  /** All that could be chosen. */
  readonly known: readonly Branch[]
  readonly branches: readonly Branch[]
}

export function chosenProject({ projects }: Catalog, choice: BranchChoice): Project | null {
  const withId = (id: string | null): Project | undefined => projects.find((each) => each.id === id)
  // Among packages, the one with most releases is the likeliest to be what the branches are named for.
  const busiest = (): Project | undefined =>
    projects.toSorted((a, b) => b.releases.length - a.releases.length)[0]
  return withId(choice.project) ?? withId(ROOT_ID) ?? busiest() ?? null
}

/** What a stored choice means now. A project or a branch that was chosen may have been deleted since. */
export function resolveChoice(review: Review, allRefs: Refs | null, choice: BranchChoice): ChosenBranches {
  const project = chosenProject(review.catalog, choice)
  const sources = { project, refs: allRefs && refsOfProject(review, project, allRefs) }
  const known = findBranches(sources)
  const names = choice.names?.filter((name) => branchNamed(sources, known, name))
  return { ...sources, known, branches: chooseBranches(sources, known, names?.length ? names : undefined) }
}
