import { count } from '../../base/count'
import type { NextRelease } from '../../fragments/next/next-releases'
import { previousStable, releasesSinceStable } from '../../lineage/ancestry'
import { versionOf } from '../../lineage/branches'
import type { Project } from '../../model/catalog'
import type { Range, ReleaseRange } from '../../model/draft'
import { ROOT_ID } from '../../model/project-id'
import type { Review } from '../../model/review'
import { parseVersion, UNRELEASED, versionLabel } from '../../model/version'
import { queryFromStore } from '../../query/stored-query'
import { projectLabel } from '../../triage/stored-project'

/** What a new draft is most likely of: the newest release, or the one that its pre-releases lead to. */
export function newestRange(type: Range['type'], project: Project): Range {
  const newest = project.releases.findLast(({ entries }) => entries.length > 0) ?? project.releases.at(-1)!
  const version = versionLabel(newest.version)
  switch (type) {
    case 'release': {
      const coming = newest.prerelease ? versionOf(newest)?.numbers.join('.') : undefined
      return { type, project: project.id, version: coming ?? version }
    }
    case 'upgrade': {
      const from = versionLabel((previousStable(project, newest) ?? newest).version)
      return { type, project: project.id, from, to: version }
    }
    case 'filter':
      return { type, query: '' }
  }
}

/** The range of a project's pending notes, under the version that is proposed for them. */
export function proposedRange({ projectId, version }: NextRelease): ReleaseRange {
  return { type: 'release', project: projectId, version, pending: true }
}

function describeRange(review: Review, range: Range): string {
  if (range.type === 'filter') return queryFromStore(review, range.query).trim() || 'All changes'
  const versions = range.type === 'release' ? range.version : `${range.from} to ${range.to}`
  const filter = queryFromStore(review, range.query ?? '').trim()
  return `${projectLabel(review.catalog, range.project)} ${versions}${filter && `, ${filter}`}`.trim()
}

/** A name for a draft of this scope. */
export function describeScope(review: Review, [first, ...others]: readonly Range[]): string {
  const name = first ? describeRange(review, first) : 'Untitled'
  return others.length > 0 ? `${name} and ${count(others.length, 'other')}` : name
}

/** A release of a project, or of a folder with no changelog, that may have no note yet: they come from its commits. */
export function comingRange(project: Project | undefined, version = UNRELEASED): ReleaseRange {
  const range = { type: 'release', project: project?.id ?? ROOT_ID, version } as const
  const isVersion = version === UNRELEASED || parseVersion(version.trim()) !== null
  const hasNotes = project && releasesSinceStable(project, version).some(({ entries }) => entries.length > 0)
  return isVersion && !hasNotes ? { ...range, mayBeEmpty: true } : range
}
