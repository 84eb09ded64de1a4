import { branchOf as nameBranch } from '../compare/branches'
import type { Entry } from '../model/catalog'
import { memoize } from '../model/collections'

export const branchOf = memoize(nameBranch)

/** Whether a project announces these entries on more than one branch. They come in release order. */
export function spansBranches(entries: readonly Entry[]): boolean {
  return entries.some(({ release }, index) => {
    const earlier = entries[index - 1]?.release
    return earlier?.project === release.project && branchOf(earlier) !== branchOf(release)
  })
}
