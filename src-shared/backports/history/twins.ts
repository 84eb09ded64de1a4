import { groupBy } from '../../base/collections'
import type { Commit, Hunk } from '../../model/commit'
import { ancestorsOf, graphOf, lineOf } from './graph'
import type { BranchHistory, HistoryRequest } from './history'
import { bareSubject, pickedFrom } from './messages'
import { findRewrites } from './rewrites'

/** What reads the diffs of some commits, which are given by their hashes. */
export interface DiffReader {
  readonly patchIds: (hashes: string[]) => Promise<BranchHistory['patchIds']>
  readonly lines: (hashes: string[]) => AsyncIterable<readonly Hunk[]>
}

export type Twins = Pick<BranchHistory, 'patchIds' | 'rewrites'>

/**
 * Finds what the diffs show of backports, and reads few, since each is costly. A trailer makes one needless. Two patches
 * can be equal only if they change the same files, and a pick nearly always keeps its subject or the time that it was
 * written. Only a release branch's commit that this leaves unexplained is compared with all that changed its files: by
 * patch id, and failing that line by line.
 */
export async function findTwins(
  commits: readonly Commit[],
  { trunk, tips }: HistoryRequest,
  read: DiffReader,
): Promise<Twins> {
  const graph = graphOf(commits)
  const trunkLine = lineOf(graph, trunk)
  const onBranches = new Set(tips.flatMap((tip) => [...ancestorsOf(graph, tip, trunkLine)]))
  const groups = alike(
    commits.filter(({ files }) => files.length > 0),
    ({ files }) => files.map(({ path }) => path).join('\0'),
  )
  const hasTrailer = ({ body }: Commit): boolean => pickedFrom(body).some((hash) => graph.has(hash))
  const likely = groups
    .map((group) => group.filter((commit) => !hasTrailer(commit)))
    .flatMap((group) => [
      ...alike(group, ({ authored }) => authored),
      ...alike(group, ({ subject }) => bareSubject(subject)),
    ])
  const asked = new Set(likely.flat().map(({ hash }) => hash))
  const likelyIds = await read.patchIds([...asked])

  const onTrunk = commits.filter(({ hash }) => !onBranches.has(hash))
  const unexplainedBy = (ids: Twins['patchIds']): Commit[] => {
    const ofTrunk = new Set(onTrunk.flatMap(({ hash }) => ids[hash] ?? []))
    return commits.filter(
      (commit) => onBranches.has(commit.hash) && !ofTrunk.has(ids[commit.hash] ?? '') && !hasTrailer(commit),
    )
  }
  const unexplained = new Set(unexplainedBy(likelyIds))
  const rest = groups
    .filter((group) => group.some((commit) => unexplained.has(commit)))
    .flatMap((group) => group.map(({ hash }) => hash))
  const patchIds = { ...likelyIds, ...(await read.patchIds(rest.filter((hash) => !asked.has(hash)))) }
  return { patchIds, rewrites: await findRewrites(unexplainedBy(patchIds), onTrunk, read.lines) }
}

/** The groups of two or more that share a key. */
function alike(commits: readonly Commit[], keyOf: (commit: Commit) => unknown): Commit[][] {
  return [...groupBy(commits, keyOf).values()].filter((group) => group.length > 1)
}
