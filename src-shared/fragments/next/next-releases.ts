import { isStable } from '../../lineage/branches'
import { releaseNamed } from '../../lineage/find-release'
import type { Project } from '../../model/catalog'
import type { Proposal } from '../../model/pending'
import type { Review } from '../../model/review'
import { UNRELEASED } from '../../model/version'
import { nextByCalendar } from './calendar'
import { nextByHistory } from './history'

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
  const pending = project.releases.at(-1)
  if (pending?.awaitsDate && pending.version && pending.entries.length > 0)
    return { version: pending.version, reason: 'as its heading says' }
  if (pending?.version !== UNRELEASED) return null
  const byTool = review.catalog.targets.get(project.id)?.target.next
  if (byTool === null) return null
  // Until a tool's own files move on, it goes on naming a version that the changelog already has.
  if (byTool && (!releaseNamed(project, byTool.version) || isWrittenAlready(review, project, byTool)))
    return byTool
  if (pending.entries.length + pending.dependencies.length === 0) return null
  const stable = project.releases.filter(isStable)
  return nextByCalendar(stable, date) ?? nextByHistory(review, project, stable, pending)
}

/** Whether the release of that version announces what is still pending, as it does until the fragments go. */
function isWrittenAlready({ clustering }: Review, project: Project, { version }: Proposal): boolean {
  const written = new Set(releaseNamed(project, version)?.entries.map((entry) => clustering.changeOf(entry)))
  const { entries } = project.releases.at(-1)!
  return entries.length === 0 || entries.some((entry) => written.has(clustering.changeOf(entry)))
}
