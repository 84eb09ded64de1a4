import { findReverts, revertedCommits } from '../../coverage/work/reverts'
import type { Work } from '../../coverage/work/work'
import { isMerge } from '../../model/commit'
import type { Holdings } from '../history/layout'
import { pickedFrom } from '../history/messages'
import type { Instance } from './trace-copies'

/** Makes a search for the work that undid an instance on one branch, and was not itself undone. */
export function undoingOn({ works }: Holdings): (instance: Instance) => Work | undefined {
  const undoneBy = findReverts(works)
  const places = new Map(works.map((work, place) => [work, place]))
  const byCommit = new Map<string, Work>()
  for (const work of works)
    if (!undoneBy.has(work)) for (const hash of revertedCommits(work)) byCommit.set(hash, work)

  return ({ work, carriers }) => {
    // One fix of a backport that carries two can be reverted alone, and a picked revert names the original's commit.
    const reverts = carriers
      .filter((commit) => !isMerge(commit))
      .map(({ hash, body }) => [hash, ...pickedFrom(body)].map((each) => byCommit.get(each)).find(Boolean))
    const isUndone = reverts.every((revert) => revert && places.get(revert)! > places.get(work)!)
    return undoneBy.get(work) ?? (isUndone ? reverts[0] : undefined)
  }
}
