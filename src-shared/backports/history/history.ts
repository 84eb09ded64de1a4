import { distinct } from '../../base/collections'
import type { Addition, Commit } from '../../model/commit'
import { type Branch, compareSeries, isInSeries } from '../branches/branch'
import type { ProjectRefs } from '../branches/refs'
import type { Fit } from './fit'

/** What to read of a repository. Commits are given by their hashes. */
export interface HistoryRequest {
  /** The default branch's tip. */
  readonly trunk: string
  /** The other branches' tips, oldest first. */
  readonly tips: readonly string[]
  /** Their tagged commits, since a release may be tagged beside its branch. */
  readonly tagged: readonly string[]
  /** The files that hold the project's notes, within the opened folder. */
  readonly files: readonly string[]
}

/** What git says of some branches since the first of them left the default one, as plain values. */
export interface BranchHistory {
  /** Newest first. */
  readonly commits: readonly Commit[]
  /** The tips that share no history with the default branch here. None of their commits were read. */
  readonly strangers: readonly string[]
  readonly isShallow: boolean
  /** By a commit's hash. Only commits that might have a twin have one. */
  readonly patchIds: Readonly<Record<string, string>>
  /** By the hash of a release branch's commit, those of the default branch that changed mostly the same lines. */
  readonly rewrites: Readonly<Record<string, readonly string[]>>
  /** By a branch's tip and the first commit of an older branch's work that it may lack, how the two stand. */
  readonly fits: Readonly<Record<string, Readonly<Record<string, Fit>>>>
  /** What the commits added to changelogs and fragments. */
  readonly additions: readonly Addition[]
  readonly warnings: readonly string[]
}

export function requestFor(refs: ProjectRefs, branches: readonly Branch[]): HistoryRequest {
  const others = branches
    .filter(({ isDefault }) => !isDefault)
    .sort((a, b) => compareSeries(a.series ?? '0', b.series ?? '0'))
  const isOwn = (version: string): boolean =>
    others.some(({ series }) => series !== null && isInSeries(series, version))
  return {
    trunk: branches.find(({ isDefault }) => isDefault)?.tip ?? refs.defaultHead.commit,
    tips: distinct(others.flatMap(({ tip }) => tip ?? [])),
    tagged: distinct(refs.tags.filter(({ version }) => isOwn(version)).map(({ commit }) => commit)),
    files: refs.files,
  }
}
