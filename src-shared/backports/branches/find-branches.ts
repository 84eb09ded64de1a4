import { distinct, distinctBy, groupBy, memoize } from '../../base/collections'
import { InputError } from '../../base/errors'
import { branchOf, branchOfVersion, versionOf } from '../../lineage/branches'
import { compareInTime } from '../../lineage/chronology'
import type { Project } from '../../model/catalog'
import type { Head } from '../../model/commit'
import { type Branch, compareSeries, isInSeries } from './branch'
import type { ProjectRefs } from './refs'
import { seriesInName } from './series-in-name'

/** Where branches are looked for. Either may be absent. */
export interface Sources {
  readonly project: Project | null
  readonly refs: ProjectRefs | null
}

/** A branch that has been quiet for half a year, while another was not, has ended. */
const QUIET_SECONDS = 183 * 86_400
/** More columns than this do not fit a window, and few projects maintain more. */
const MAX_IN_USE = 4
/** An error names at most this many branches. */
const BRANCHES_NAMED = 12

/** Every release branch that the versions and refs show: those still in use first, and then the newest first. */
export function findBranches(sources: Sources): Branch[] {
  const { project, refs } = sources
  const heads = groupBy(
    distinctBy(refs?.heads ?? [], ({ name }) => name).filter(({ name }) => name !== refs?.defaultHead.name),
    ({ name }) => seriesInName(name, project?.name ?? ''),
  )
  const allSeries = distinct([
    ...[...heads.keys()].filter((series) => series !== null),
    ...(project?.releases.filter((release) => versionOf(release) && !release.awaitsDate).map(branchOf) ?? []),
    ...(refs?.tags.map(({ version }) => branchOfVersion(version)) ?? []),
  ])
  const branches = allSeries
    .sort((a, b) => compareSeries(b, a))
    .map((series) =>
      branchFrom(sources, series, heads.get(series)?.toSorted((a, b) => b.committed - a.committed)[0]),
    )
  const inUse = stillInUse(branches, refs?.tags ?? [])
  return [
    ...inUse.map((branch) => ({ ...branch, isInUse: true })),
    ...branches.filter((each) => !inUse.includes(each)),
  ]
}

function branchFrom({ project, refs }: Sources, series: string | null, head: Head | undefined): Branch {
  const isOwn = ({ version }: { readonly version: string | null }): boolean =>
    series !== null && version !== null && isInSeries(series, version)
  const releases = project?.releases.filter(isOwn) ?? []
  const date = releases.findLast((release) => release.date !== null)?.date
  return {
    name: head?.name ?? series ?? '',
    series,
    isDefault: false,
    ref: head ? refName(head) : null,
    tip: head?.commit ?? refs?.tags.findLast(isOwn)?.commit ?? null,
    lastActive: head?.committed ?? (date ? Date.parse(date) / 1000 : null),
    isInUse: false,
    releases,
  }
}

function refName({ name, remote }: Head): string {
  return remote === null ? name : `${remote}/${name}`
}

/** `branches` is newest first. */
function stillInUse(branches: readonly Branch[], tags: ProjectRefs['tags']): Branch[] {
  const latest = Math.max(...branches.map(({ lastActive }) => lastActive ?? 0))
  const isRecent = ({ lastActive }: Branch): boolean =>
    lastActive !== null && latest - lastActive < QUIET_SECONDS
  // Where a project keeps release branches, a version that has none is not maintained.
  const withRefs = branches.filter((branch) => branch.ref !== null && isRecent(branch))
  // One chore may touch every old branch on one day, so releases say more than commits do.
  const lastTagged = memoize(
    ({ series, lastActive }: Branch) =>
      tags.findLast(({ version }) => isInSeries(series!, version))?.made ?? lastActive!,
  )
  const busiest = withRefs.toSorted((a, b) => lastTagged(b) - lastTagged(a)).slice(0, MAX_IN_USE)
  if (busiest.length > 0) return withRefs.filter((branch) => busiest.includes(branch))
  const [newest] = branches
  const opening = newest?.releases[0]
  const hasReleasedSince = ({ releases }: Branch): boolean =>
    opening !== undefined && releases.length > 0 && (compareInTime(releases.at(-1)!, opening) ?? -1) >= 0
  return branches
    .filter(
      (branch) =>
        branch === newest || (branch.lastActive === null ? hasReleasedSince(branch) : isRecent(branch)),
    )
    .slice(0, MAX_IN_USE)
}

/** A name means a local branch, else a remote-tracking one, else a minor version. */
export function branchNamed(sources: Sources, known: readonly Branch[], name: string): Branch | undefined {
  const { project, refs } = sources
  if (!refs && name === UNNAMED_DEFAULT) return defaultBranch(sources)
  const head =
    refs?.heads.find((each) => each.name === name) ?? refs?.heads.find((each) => refName(each) === name)
  const series = seriesInName(head?.name ?? name, project?.name ?? '')
  const same = known.find((branch) => branch.series === series)
  if (!head) return same && { ...same, name }
  const isDefault = head.name === refs?.defaultHead.name
  return {
    ...branchFrom(sources, series, head),
    name,
    isDefault,
    isInUse: isDefault || (same?.isInUse ?? true),
  }
}

/** The columns: the named branches, or else those in use from the oldest, and then the default one. */
export function chooseBranches(
  sources: Sources,
  known: readonly Branch[],
  names?: readonly string[],
): Branch[] {
  const named = (name: string): Branch => {
    const branch = branchNamed(sources, known, name)
    if (branch) return branch
    const some = known.slice(0, BRANCHES_NAMED).map((each) => each.name)
    throw new InputError(
      `There is no branch or minor version "${name}". ${some.length > 0 ? `Some that there are: ${some.join(', ')}.` : 'Check its spelling, or fetch it.'}`,
    )
  }
  const chosen = names ? distinct(names).map(named) : known.filter(({ isInUse }) => isInUse).reverse()
  return chosen.some(({ isDefault }) => isDefault) ? chosen : [...chosen, defaultBranch(sources)]
}

/** What the default branch is called where there is no repository to name it. */
const UNNAMED_DEFAULT = 'default'

function defaultBranch(sources: Sources): Branch {
  const { project, refs } = sources
  const name = refs?.defaultHead.name ?? UNNAMED_DEFAULT
  const branch = branchFrom(sources, seriesInName(name, project?.name ?? ''), refs?.defaultHead)
  return { ...branch, name, isDefault: true, isInUse: true }
}
