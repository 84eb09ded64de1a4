import type { Commit } from '../../model/commit'

/** The commits that were read, by their hashes. */
export type Graph = ReadonlyMap<string, Commit>

export function graphOf(commits: readonly Commit[]): Graph {
  return new Map(commits.map((commit) => [commit.hash, commit]))
}

/** A commit and its line of first parents. */
export function lineOf(graph: Graph, tip: string): Set<string> {
  const line = new Set<string>()
  for (let commit = graph.get(tip); commit; commit = graph.get(commit.parents[0] ?? '')) line.add(commit.hash)
  return line
}

/** A commit and its ancestors, as far as they were read, and short of those in `barrier`. */
export function ancestorsOf(
  graph: Graph,
  tip: string,
  barrier?: { has: (hash: string) => boolean },
): Set<string> {
  const isOpen = (hash: string): boolean => graph.has(hash) && !barrier?.has(hash)
  const found = new Set([tip].filter(isOpen))
  // A set's iterator also visits what is added on the way.
  for (const hash of found)
    for (const parent of graph.get(hash)!.parents) if (isOpen(parent)) found.add(parent)
  return found
}
