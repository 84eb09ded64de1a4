import { isStable } from '../../lineage/branches'
import { releaseNamed } from '../../lineage/find-release'
import type { Project, Release } from '../../model/catalog'
import type { Proposal } from '../../model/pending'
import type { Review } from '../../model/review'
import { IN_DEVELOPMENT, UNRELEASED } from '../../model/version'
import { nextByCalendar } from './calendar'
import { nextByHistory } from './history'
import { releasesInUse } from './renumbering'

export interface NextRelease extends Proposal {
  /** The project's name. */
  readonly project: string
  readonly projectId: string
}

/**
 * The version to propose for each project that has something to release. `date` is the day of the release, as
 * `YYYY-MM-DD`, which only a calendar version needs. The clock is never read.
 */
export function nextReleases(review: Review, date: string | null = null): NextRelease[] {
  return review.catalog.projects.flatMap((project) => {
    const proposal = proposalFor(review, project, date)
    return proposal ? { project: project.name, projectId: project.id, ...proposal } : []
  })
}

function proposalFor(review: Review, project: Project, date: string | null): Proposal | null {
  const releases = releasesInUse(project)
  const pending = releases.at(-1)
  if (pending?.awaitsDate && pending.version && pending.entries.length > 0)
    return { version: pending.version.replace(IN_DEVELOPMENT, ''), reason: 'as its heading says' }
  if (pending?.version !== UNRELEASED) return null
  const byTool = review.catalog.targets.get(project.id)?.target.next
  if (byTool === null) return null
  // Until a tool's own files move on, it goes on naming a version that the changelog already has.
  if (byTool && (!releaseNamed(project, byTool.version) || isWrittenAlready(review, project, byTool)))
    return byTool
  if (pending.entries.length + pending.dependencies.length === 0) return null
  const newest = releases.at(-2)
  if (newest?.version && isMadeOfFragments(review, newest, pending))
    return { version: newest.version, reason: 'written already, and its fragments are still there' }
  const stable = releases.filter(isStable)
  return nextByCalendar(stable, date) ?? nextByHistory(review, project, stable, pending)
}

/** Whether the release of that version announces what is still pending, as it does until the fragments go. */
function isWrittenAlready({ clustering }: Review, project: Project, { version }: Proposal): boolean {
  const written = new Set(releaseNamed(project, version)?.entries.map((entry) => clustering.changeOf(entry)))
  const { entries } = project.releases.at(-1)!
  return entries.length === 0 || entries.some((entry) => written.has(clustering.changeOf(entry)))
}

/**
 * Whether a release and the fragments are, for the most part, the same notes. A draft may have dropped or
 * added a few. A patch that took a few of them to another branch does not count.
 */
function isMadeOfFragments({ catalog, clustering }: Review, release: Release, pending: Release): boolean {
  const written = new Set(release.entries.map((entry) => clustering.changeOf(entry)))
  const waiting = new Set(
    pending.entries
      .filter(({ file }) => catalog.fragments.has(file))
      .map((entry) => clustering.changeOf(entry)),
  )
  const shared = [...waiting].filter((change) => written.has(change)).length
  return shared > waiting.size / 2 && shared >= written.size / 2
}
