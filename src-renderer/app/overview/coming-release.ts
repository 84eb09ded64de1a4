import type { Project } from '@shared/model/catalog'
import type { ReleaseRange } from '@shared/model/draft'
import type { Review } from '@shared/model/review'
import { UNRELEASED } from '@shared/model/version'
import { draftsOf } from '@shared/notes/document/drafts'
import { comingRange } from '@shared/notes/scope/ranges'
import { lastRelease } from '@shared/overview/releases'
import { projectsMeant } from '@shared/triage/stored-project'
import { navigate } from '../../state/navigation/navigation'
import { nextDraft } from '../../state/navigation/next-draft'

/** The release whose commits are checked for notes. */
export interface ComingRelease {
  /** Undefined in a folder with no changelog. */
  readonly project: Project | undefined
  readonly range: ReleaseRange
  /** The id of its draft, if it has one. */
  readonly draft: string | undefined
}

/** The one that Coverage shows first in the draft of what is pending. With nothing pending, the one after the last. */
export function comingRelease(review: Review): ComingRelease {
  const { catalog, triage } = review
  const next = nextDraft(review)?.draft
  const proposed = next?.scope.find((range) => range.type === 'release')
  if (proposed)
    return { project: projectsMeant(review, proposed.project)[0], range: proposed, draft: next?.id }

  const lastId = lastRelease(catalog)?.projectId
  const project = catalog.projects.find(({ id }) => id === lastId) ?? catalog.projects[0]
  const fresh = comingRange(project)
  const isOut = (version: string): boolean =>
    version !== UNRELEASED && !!project?.releases.some((release) => release.version === version)
  for (const { id, scope } of draftsOf(triage)) {
    const [range] = scope
    if (
      range?.type === 'release' &&
      range.mayBeEmpty &&
      range.project === fresh.project &&
      !isOut(range.version)
    )
      return { project, range, draft: id }
  }
  return { project, range: fresh, draft: undefined }
}

/** The id of a stored draft that starts with this release. */
export function draftOfRelease(
  review: Review,
  project: Project | undefined,
  version: string,
): string | undefined {
  return draftsOf(review.triage).find(
    ({ scope: [range] }) =>
      range?.type === 'release' &&
      range.version === version &&
      projectsMeant(review, range.project)[0] === project,
  )?.id
}

/** Shows its commits, in a new draft if it has none. */
export async function showWork({ range, draft }: ComingRelease): Promise<void> {
  if (draft !== undefined) return navigate('notes', { draft, fromGit: true })
  const { createDraft } = await import('../../state/navigation/create-draft')
  createDraft([range])
}
