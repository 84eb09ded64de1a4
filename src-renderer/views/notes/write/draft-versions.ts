import type { NextRelease } from '@shared/fragments/next/next-releases'
import { releaseNamed } from '@shared/lineage/find-release'
import type { Project } from '@shared/model/catalog'
import type { ReleaseRange } from '@shared/model/draft'
import type { Review } from '@shared/model/review'
import type { Edit } from '@shared/model/triage'
import { UNRELEASED } from '@shared/model/version'
import { type Draft, editDraft, freeName } from '@shared/notes/document/drafts'
import { describeScope, proposedRange } from '@shared/notes/scope/ranges'
import { projectsMeant } from '@shared/triage/stored-project'
import { nextDraft } from '../../../state/navigation/next-draft'

interface VersionRow {
  readonly range: ReleaseRange
  readonly project: Project | undefined
  readonly proposal: NextRelease | undefined
  /** The changelog has this version, with a date if it needs one. */
  readonly isOut: boolean
}

interface DraftVersions {
  readonly rows: readonly VersionRow[]
  /** The packages whose notes became pending after the draft was stored. */
  readonly missing: readonly NextRelease[]
  /** The edits that give a row this version. A blank one makes none. */
  readonly withVersion: (index: number, version: string) => Edit[]
  readonly withMissing: () => Edit[]
}

/** The version that a draft gives each of its packages. Null unless it is made of releases alone. */
export function versionsOf(review: Review, draft: Draft): DraftVersions | null {
  const ranges = draft.scope.filter((range) => range.type === 'release')
  if (ranges.length === 0 || ranges.length < draft.scope.length) return null

  const next = nextDraft(review)
  const rows = ranges.map((range) => {
    const [project] = projectsMeant(review, range.project)
    const own = project && releaseNamed(project, range.version)
    const proposal = next?.proposals.find(({ projectId }) => projectId === project?.id)
    return { range, project, proposal, isOut: !!own && own.version !== UNRELEASED && !own.awaitsDate }
  })
  const drafted = new Set(rows.map(({ proposal }) => proposal))
  const missing = next?.draft.id === draft.id ? next.proposals.filter((each) => !drafted.has(each)) : []

  /** A name that was made from the scope follows it. */
  const rescope = (scope: readonly ReleaseRange[]): Edit[] => {
    const name = describeScope(review, scope)
    const follows = draft.name === describeScope(review, draft.scope) && name !== draft.name
    return editDraft(draft.id, { scope, name: follows ? freeName(review.triage, name) : undefined })
  }
  return {
    rows,
    missing,
    withVersion: (index, version) =>
      version.trim() === ''
        ? []
        : rescope(ranges.with(index, { ...ranges[index]!, version: version.trim(), pending: true })),
    withMissing: () => rescope([...ranges, ...missing.map(proposedRange)]),
  }
}
