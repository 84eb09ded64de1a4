import { groupBy } from '../../base/collections'
import { projectTitle } from '../../catalog/project-title'
import { rollUpDependencies } from '../../compare/dependencies'
import { filterDependencies } from '../../compare/filter-guide'
import { firstReleaseIn } from '../../compare/upgrade'
import { releasesInUse } from '../../fragments/next/renumbering'
import { placeOf, previousStable, releasesSinceStable } from '../../lineage/ancestry'
import { branchOf, isStable, versionOf } from '../../lineage/branches'
import { findRelease, releaseNamed } from '../../lineage/find-release'
import { gapsBefore } from '../../lineage/gaps'
import { bareVersion } from '../../lineage/typed-version'
import type { Project, Release } from '../../model/catalog'
import type { Change } from '../../model/change'
import type { ReleaseRange } from '../../model/draft'
import type { Review } from '../../model/review'
import { compareVersions, parseVersion, UNRELEASED } from '../../model/version'
import { changesIn } from '../../query/changes-in'
import { isLastWord } from './last-word'
import { type Member, memberOf, type Scope } from './member'
import { filterOfRange } from './range-filter'
import { projectOfRange } from './range-project'

export function releaseScope(review: Review, range: ReleaseRange): Scope {
  if (range.mayBeEmpty && review.catalog.projects.length === 0) return emptyScope(review, null, range)
  const { project, warnings } = projectOfRange(review, range)
  const releases = releasesOf(project, range)
  if (range.mayBeEmpty && releases.length === 0) return emptyScope(review, project, range)
  // With nothing to draw on, the version is a slip, and this throws with the nearest ones.
  const tip = releases.at(-1) ?? findRelease(project, range.version)
  const own = releaseNamed(project, range.version)
  // Pending notes follow the highest version, which may be above the pre-releases that they complete.
  const previous = previousStable(project, releases[0]?.prerelease && !own ? releases[0] : tip)
  const [inScope, earlier] = [new Set(releases), earlierPatches(project, previous, tip)]
  const filter = filterOfRange(review, range, () => releases.flatMap(({ entries }) => entries))
  // A stable section that sums up its pre-releases also knows best which dependencies came through them.
  const isSummary =
    own !== undefined && own.dependencies.length > 0 && isStable(own) && isLastWord(review, project, own)
  const isComing = range.pending === true || own === undefined || own.awaitsDate === true
  const isPreview = (release: Release): boolean => isComing && release.prerelease && release !== own
  // Neither a tool nor a later pre-release repeats what a pre-release has announced.
  const repeats =
    !review.catalog.targets.has(project.id) && !parseVersion(range.version.trim(), project.scheme)?.prerelease
  const dependencies = rollUpDependencies(
    releases.filter((release) => repeats || !isPreview(release)),
    isSummary ? own : undefined,
  )
  const memberFor = (change: Change): Member => {
    const member = memberOf(review, project, change, inScope)
    const shippedIn = firstReleaseIn(earlier, change)?.version ?? null
    if (!member.entries.every(({ release }) => isPreview(release))) return { ...member, shippedIn }
    return { ...member, shippedIn, unrepeated: repeats ? (member.unrepeated ?? 'continues') : 'announced' }
  }
  return {
    members: changesIn(review, releases)
      .filter((change) => !filter || filter.finds(change))
      .map(memberFor),
    spans: [
      {
        project: project.name,
        projectTitle: projectTitle(review.catalog, project),
        version: own ? own.version : bareVersion(range.version),
        previous: previous?.version ?? null,
        date: own?.date ?? null,
        withdrawn: own?.withdrawn ?? false,
        filter: filter?.source,
        dependencies: filter ? filterDependencies(dependencies, filter.query) : dependencies,
      },
    ],
    releases,
    caveats: [],
    warnings: [...warnings, ...gapsBefore(project, releases).map((gap) => gap.message)],
  }
}

/** A version takes the pending notes if it is above all that are in use, or else if it is meant for them. */
function releasesOf(project: Project, { version, pending }: ReleaseRange): readonly Release[] {
  const since = releasesSinceStable(project, version)
  if (!parseVersion(version.trim()) || releaseNamed(project, version)) return since
  const [highest, newest] = [releasesInUse(project).findLast(versionOf), releasesInUse(project).at(-1)]
  const isNext =
    newest?.version === UNRELEASED &&
    compareVersions(highest?.version ?? null, version.trim(), project.scheme) < 0
  if (!pending && !isNext) return since
  if (since.length === 0)
    return releasesSinceStable(project, (newest?.awaitsDate && newest.version) || UNRELEASED)
  return newest?.version === UNRELEASED && !since.includes(newest) ? [...since, newest] : since
}

/** A release that no file has a note for yet. `project` is null where there is no changelog at all. */
function emptyScope({ catalog }: Review, project: Project | null, range: ReleaseRange): Scope {
  const version = bareVersion(range.version)
  const previous = project?.releases.findLast(
    (release) => isStable(release) && compareVersions(release.version, version, project.scheme) < 0,
  )
  const span = {
    project: project?.name ?? '',
    projectTitle: project ? projectTitle(catalog, project) : '',
    version,
    previous: previous?.version ?? null,
  }
  return {
    members: [],
    spans: [{ ...span, date: null, withdrawn: false, dependencies: [] }],
    releases: [],
    caveats: [],
    warnings: [],
  }
}

/**
 * What the readers of a release may be running: the previous stable release, or a patch to it that is not
 * known to be later. A patch on an older branch does not count, since these readers never had it.
 */
function earlierPatches(project: Project, previous: Release | null, tip: Release): ReadonlySet<Release> {
  if (!previous) return new Set()
  const isLater = ({ date }: Release): boolean => date !== null && tip.date !== null && date > tip.date
  return new Set(
    project.releases
      .slice(placeOf(project, previous), placeOf(project, tip))
      .filter(
        (release) => isStable(release) && branchOf(release) === branchOf(previous) && !isLater(release),
      ),
  )
}

/** The other packages' releases that went out with this one: for each, the one that shares most changes with it. */
export function releasedTogether(review: Review, range: ReleaseRange): ReleaseRange[] {
  const { members, spans } = releaseScope(review, range)
  const others = members
    .flatMap(({ change }) => change.entries.map((entry) => entry.release))
    .filter((release) => release.project !== spans[0]?.project && release.version !== null)
    .sort((a, b) => a.index - b.index)
  return [...groupBy(others, (release) => release.projectId)].map(([project, releases]) => {
    const tallies = [...groupBy(releases, (release) => release)]
    // The tie between a stable release and the pre-release that it repeats goes to the later.
    const [best] = tallies.reduce((most, each) => (each[1].length >= most[1].length ? each : most))
    return { type: 'release', project, version: best.version ?? '' }
  })
}
