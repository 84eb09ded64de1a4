import type { Steps } from '../../base/steps'
import { groupCommits } from '../../coverage/work/group-commits'
import type { Work } from '../../coverage/work/work'
import { parseVersion } from '../../model/version'
import { type Branch, compareSeries, isInSeries } from '../branches/branch'
import type { ProjectRefs } from '../branches/refs'
import { ancestorsOf, type Graph, graphOf, lineOf } from './graph'
import type { BranchHistory } from './history'

/** What one branch holds of the history that was read. */
export interface Holdings {
  /** Whether it has a commit, by its hash. */
  readonly has: (commit: string) => boolean
  /** Whether a commit reached it after it was cut. All of the default branch's commits are its own. */
  readonly isOwn: (commit: string) => boolean
  /** Its first release that has a commit: a stable one where there is one. */
  readonly versionOf: (commit: string) => string | null
  /** All its work, oldest first. */
  readonly works: readonly Work[]
}

/** The history as work on branches. Each commit of a branch is in exactly one piece of work. */
export interface WorkLayout {
  /** Oldest first. */
  readonly works: readonly Work[]
  /** The branch that a piece of work was made on. */
  readonly homeOf: (work: Work) => Branch
  /** Only the branches whose commits were read are here. */
  readonly holdings: ReadonlyMap<Branch, Holdings>
  readonly history: BranchHistory
  readonly refs: ProjectRefs
}

/** `known` is every release branch, of which `branches` are some, with the default one. */
export function* layOut(
  history: BranchHistory,
  refs: ProjectRefs,
  branches: readonly Branch[],
  known: readonly Branch[],
): Steps<WorkLayout> {
  const graph = graphOf(history.commits)
  const trunk = branches.find(({ isDefault }) => isDefault)!
  const trunkLine = lineOf(graph, trunk.tip!)

  // Release branches take their commits first, so that merging one into the default branch does not regroup them.
  const read = branches
    .filter((branch) => branch !== trunk && branch.tip !== null && !history.strangers.includes(branch.tip))
    .sort((a, b) => compareSeries(a.series ?? '0', b.series ?? '0'))
    .concat(trunk)
    .map((branch) => {
      const all = ancestorsOf(graph, branch.tip!)
      return { branch, all, own: branch === trunk ? all : ancestorsOf(graph, branch.tip!, trunkLine) }
    })
  const homes = new Map<Work, Branch>()
  const unplaced = new Set(graph.keys())
  for (const { branch, own } of read) {
    const commits = history.commits.filter(({ hash }) => own.has(hash) && unplaced.delete(hash))
    for (const work of groupCommits(commits)) homes.set(work, branch)
    yield
  }
  const places = new Map(history.commits.map(({ hash }, place) => [hash, place]))
  const works = [...homes.keys()].sort(
    (a, b) => places.get(landingHashOf(b))! - places.get(landingHashOf(a))!,
  )

  const holdings = new Map<Branch, Holdings>()
  for (const { branch, all, own } of read) {
    const versions = versionsOf(graph, tagsOn(branch, all, refs, known))
    holdings.set(branch, {
      has: (commit) => all.has(commit),
      isOwn: (commit) => own.has(commit),
      versionOf: (commit) => versions.get(commit) ?? null,
      works: works.filter(({ commits }) => commits.some(({ hash }) => all.has(hash))),
    })
    yield
  }
  return { works, homeOf: (work) => homes.get(work)!, holdings, history, refs }
}

/** The hash of the merge or squash that landed a piece of work. */
function landingHashOf({ commits }: Work): string {
  return commits[0]!.hash
}

/** A branch with no series has the tags in its history, save those that came with another branch that it merged. */
function tagsOn(
  { series }: Branch,
  commits: ReadonlySet<string>,
  { tags }: ProjectRefs,
  known: readonly Branch[],
): ProjectRefs['tags'] {
  if (series !== null) return tags.filter(({ version }) => isInSeries(series, version))
  const taken = known.flatMap((branch) => (branch.ref === null ? [] : (branch.series ?? [])))
  // One release may be tagged under two numbers, so this goes by commits.
  const others = new Set(
    tags.filter(({ version }) => taken.some((each) => isInSeries(each, version))).map(({ commit }) => commit),
  )
  return tags.filter(({ commit }) => commits.has(commit) && !others.has(commit))
}

/** `tags` is in version order. */
function versionsOf(graph: Graph, tags: ProjectRefs['tags']): Map<string, string> {
  const rankOf = ({ version }: { readonly version: string }): number =>
    parseVersion(version)?.prerelease ? 1 : 0
  const versions = new Map<string, string>()
  for (const { commit, version } of tags.toSorted((a, b) => rankOf(a) - rankOf(b)))
    for (const hash of ancestorsOf(graph, commit, versions)) versions.set(hash, version)
  return versions
}
