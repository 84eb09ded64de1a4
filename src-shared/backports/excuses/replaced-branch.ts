import { memoize } from '../../base/collections'
import { branchOf, isStable } from '../../lineage/branches'
import { type Branch, compareSeries } from '../branches/branch'
import type { ExcuseRule } from './excuse'

/**
 * Many projects leave a branch on the day that the next one is released. A branch that is kept for the long term can be
 * as quiet, and then it is security fixes that it waits for.
 */
export const replacedBranch: ExcuseRule = ({ project }) => {
  const dated = project?.releases.filter((release) => isStable(release) && release.date !== null) ?? []
  const laterThan = memoize(({ series }: Branch) =>
    dated.filter((release) => compareSeries(branchOf(release), series!) > 0),
  )
  return ({ kind, isHole, branch, trail: { original, sightings } }) => {
    const { series, lastActive } = branch
    if (
      kind === 'security' ||
      isHole ||
      sightings.has(branch) ||
      !original ||
      series === null ||
      lastActive === null
    )
      return null
    const [next] = laterThan(branch)
    const replaced = next ? Date.parse(next.date!) / 1000 : Infinity
    const isLeft = lastActive < replaced && replaced < original.commits[0]!.authored
    return isLeft ? `The branch has had no commit since ${next!.version} came out.` : null
  }
}
