import { groupBy } from '../../base/collections'
import type { Commit } from '../../model/commit'
import { ancestorsOf, graphOf, lineOf } from './graph'
import type { HistoryRequest } from './history'
import { bareSubject, pickedFrom } from './messages'

type PatchIds = Readonly<Record<string, string>>

/**
 * Finds the patch ids that can show a backport, and asks for few, since each costs a diff. A trailer makes one needless. Two patches can be equal only
 * if they change the same files, and a pick nearly always keeps its subject or the time that it was written. Only a
 * release branch's commit that this leaves unexplained is compared with all that changed its files.
 */
export async function findPatchIds(
  commits: readonly Commit[],
  { trunk, tips }: HistoryRequest,
  read: (hashes: string[]) => Promise<PatchIds>,
): Promise<PatchIds> {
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
  const ids = await read([...asked])

  const onTrunk = new Set(
    [...asked].filter((hash) => !onBranches.has(hash)).flatMap((hash) => ids[hash] ?? []),
  )
  const isUnexplained = (commit: Commit): boolean =>
    onBranches.has(commit.hash) && !onTrunk.has(ids[commit.hash] ?? '') && !hasTrailer(commit)
  const rest = groups
    .filter((group) => group.some(isUnexplained))
    .flatMap((group) => group.map(({ hash }) => hash))
  return { ...ids, ...(await read(rest.filter((hash) => !asked.has(hash)))) }
}

/** The groups of two or more that share a key. */
function alike(commits: readonly Commit[], keyOf: (commit: Commit) => unknown): Commit[][] {
  return [...groupBy(commits, keyOf).values()].filter((group) => group.length > 1)
}
