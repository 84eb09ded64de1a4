import { releaseNamed } from '../lineage/find-release'
import type { Project } from '../model/catalog'
import type { Range } from '../model/draft'
import { ROOT_ID } from '../model/project-id'
import type { Review } from '../model/review'
import { compareNumbers, compareVersions, parseVersion, UNRELEASED } from '../model/version'
import { type Stored, subjectsOf } from './records'
import { projectsMeant } from './stored-project'

/**
 * The notes that were written for a release's work, in any draft of that release, and that would be published.
 * Coverage counts these and an export of the release holds them, so that the two agree.
 * `project` is null for a folder with no changelog.
 */
export function notesForWork(review: Review, project: Project | null, version: string): Stored<'note'>[] {
  const { triage } = review
  if (triage.work.size === 0) return []
  const isOfRelease = (range: Range): boolean =>
    range.type === 'release' &&
    isProject(review, range.project, project) &&
    leadsToRelease(project, range.version, version)
  const drafts = subjectsOf<'draft'>(triage.draft).filter(({ fields }) => fields.scope?.some(isOfRelease))
  const draftIds = new Set(drafts.map(({ subject }) => subject.draft))
  const noteIds = new Set(
    subjectsOf<'work'>(triage.work)
      .filter(({ subject }) => isProject(review, subject.work.project, project))
      .map(({ fields }) => fields.note),
  )
  return subjectsOf<'note'>(triage.note).filter(
    ({ subject, fields }) =>
      draftIds.has(subject.draft) && noteIds.has(subject.note) && !fields.leftOut && fields.markdown?.trim(),
  )
}

/** Whether a stored id means this project, or with null, the folder that has no changelog. */
export function isProject(review: Review, stored: string, project: Project | null): boolean {
  return project ? projectsMeant(review, stored).includes(project) : stored === ROOT_ID
}

/** A draft is of a release when it has its version, that of a pre-release of it, or both are still to come. */
function leadsToRelease(project: Project | null, drafted: string, version: string): boolean {
  const isUnreleased = (name: string): boolean => name.toLowerCase() === UNRELEASED.toLowerCase()
  const isToCome = (name: string): boolean => isUnreleased(name) || !project || !releaseNamed(project, name)
  if (isUnreleased(drafted) || isUnreleased(version)) return isToCome(drafted) && isToCome(version)
  const [a, b] = [parseVersion(drafted, project?.scheme), parseVersion(version, project?.scheme)]
  if (!a || !b) return drafted === version
  return compareNumbers(a, b) === 0 && compareVersions(drafted, version, project?.scheme) <= 0
}
