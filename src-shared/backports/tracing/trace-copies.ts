import { addTo, distinct, groupBy } from '../../base/collections'
import { touches } from '../../coverage/work/file-roles'
import type { Work } from '../../coverage/work/work'
import { type Commit, isMerge } from '../../model/commit'
import { reasonOf, type Ties } from './ties'

/** A piece of work as it stands for one original: the original itself, or a copy of it. */
export interface Instance {
  readonly work: Work
  /** Those of its commits that carry the original. A backport of two fixes has some for each. */
  readonly carriers: readonly Commit[]
  /** Why it is taken for a copy. Null for the original. */
  readonly reason: string | null
  /** The original's commits to the product that this copy is known to have left behind. */
  readonly leftBehind: readonly Commit[]
}

/** Each original piece of work with its instances, itself first. A copy of several originals is under each. */
export function traceCopies(works: readonly Work[], ties: Ties): Map<Work, Instance[]> {
  const instances = new Map<Work, Instance[]>()
  for (const work of works)
    if (!ties.isCopy(work))
      instances.set(work, [{ work, carriers: work.commits, reason: null, leftBehind: [] }])
  for (const work of works.filter((each) => ties.isCopy(each))) {
    const carried = work.commits.flatMap((commit) =>
      ties.of(commit).flatMap((tie) => ties.rootsOf(tie.original).map((root) => ({ tie, root, commit }))),
    )
    for (const [root, own] of groupBy(carried, ({ root }) => root))
      addTo(instances, root, {
        work,
        carriers: distinct(own.map(({ commit }) => commit)),
        reason: reasonOf(own.map(({ tie }) => tie)),
        leftBehind: findLeftBehind(root, work, ties),
      })
  }
  return instances
}

/** Only a copy that was picked commit by commit shows this. A squash or a picked merge may hold all of the original. */
function findLeftBehind(original: Work, copy: Work, ties: Ties): Commit[] {
  if (original.commits.length < 2) return []
  const picks = copy.commits.filter((commit) => !isMerge(commit)).map((commit) => ties.picksBehind(commit))
  const picked = new Set(picks.flat())
  const isByCommit = picks.every((each) => each.length > 0 && !each.some(isMerge))
  if (!isByCommit || !original.commits.some((commit) => picked.has(commit))) return []
  return original.commits.filter((commit) => !picked.has(commit) && touches(commit, 'product'))
}
