import { chooseBranches, findBranches } from '@shared/backports/branches/find-branches'
import { refsOfProject } from '@shared/backports/branches/refs'
import { requestFor } from '@shared/backports/history/history'
import { layOut } from '@shared/backports/history/layout'
import { type BranchSurvey, surveyBranches } from '@shared/backports/matrix/build-matrix'
import { InputError } from '@shared/base/errors'
import { finish } from '@shared/base/steps'
import type { Project } from '@shared/model/catalog'
import type { Review } from '@shared/model/review'
import { readBranchHistory } from './read-branch-history'
import { readRefs } from './read-refs'

/** Surveys the named branches, or else those in use, with git's help where the folder is in a repository. */
export async function readSurvey(
  folder: string,
  review: Review,
  project: Project | null,
  names?: readonly string[],
): Promise<BranchSurvey> {
  const allRefs = await readRefs({ folder })
  const refs = allRefs && refsOfProject(review, project, allRefs)
  const known = findBranches({ project, refs })
  const branches = chooseBranches({ project, refs }, known, names)
  if (branches.every(({ isDefault }) => isDefault))
    throw new InputError(
      names
        ? `There is nothing to compare ${branches[0]!.name} with. Name a release branch too.`
        : `No release branch or version was found in ${folder}. Fetch the branches, or name them with --branches.`,
    )
  const history = refs && (await readBranchHistory({ folder }, requestFor(refs, branches)))
  const layout = history && finish(layOut(history, refs, branches, known))
  return finish(surveyBranches(review.clustering, { project, branches, layout }))
}
