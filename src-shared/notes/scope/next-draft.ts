import { getOrCreate, memoize } from '../../base/collections'
import { digest } from '../../base/digest'
import { type NextRelease, nextReleases } from '../../fragments/next/next-releases'
import { releaseNamed } from '../../lineage/find-release'
import type { Catalog } from '../../model/catalog'
import type { Range } from '../../model/draft'
import type { Review } from '../../model/review'
import { UNRELEASED } from '../../model/version'
import { projectsMeant } from '../../triage/stored-project'
import { type Draft, draftsOf, freeName, unsavedDraft } from '../document/drafts'
import { describeScope, proposedRange } from './ranges'

/** The draft of what is pending. */
export interface NextDraft {
  readonly draft: Draft
  /** False while it only follows the proposals. It is stored when it is first edited. */
  readonly isStored: boolean
  readonly proposals: readonly NextRelease[]
}

/** A draft that keeps its identity is not composed again. */
const offered = memoize<Catalog, Map<string, Draft>>(() => new Map())

/** Null where nothing waits to be released. `today` is `YYYY-MM-DD`. */
export function nextDraftOf(review: Review, today: string): NextDraft | null {
  const { catalog, triage } = review
  const proposals = nextReleases(review, today)
  if (proposals.length === 0) return null
  // The id holds until a release is made, and is the same for every teammate.
  const latest = catalog.projects.map(({ id, releases }) => [
    id,
    releases.findLast(({ version }) => version !== UNRELEASED)?.version,
  ])
  const id = `next-${digest(JSON.stringify(latest))}`
  const drafts = draftsOf(triage)
  const stored =
    drafts.find((draft) => draft.id === id) ??
    drafts.find(({ scope }) => scope.some((range) => isProposed(review, range, proposals)))
  if (stored) return { draft: stored, isStored: true, proposals }
  // The package with most to say leads, since it names the draft and gets what is written by hand.
  const sizes = new Map(catalog.projects.map((each) => [each.id, each.releases.at(-1)?.entries.length ?? 0]))
  const scope = proposals
    .toSorted((a, b) => sizes.get(b.projectId)! - sizes.get(a.projectId)!)
    .map(proposedRange)
  const name = freeName(triage, describeScope(review, scope))
  const draft = getOrCreate(offered(catalog), JSON.stringify([name, scope]), () => ({
    ...unsavedDraft(scope),
    id,
    name,
  }))
  return { draft, isStored: false, proposals }
}

/** Whether a range is of a release that is proposed, or that would take the same notes under another version. */
function isProposed(review: Review, range: Range, proposals: readonly NextRelease[]): boolean {
  if (range.type !== 'release') return false
  const [project] = projectsMeant(review, range.project)
  const proposal = proposals.find(({ projectId }) => projectId === project?.id)
  if (!project || !proposal) return false
  return (
    proposal.version === range.version ||
    (releaseNamed(project, range.version)?.version ?? UNRELEASED) === UNRELEASED
  )
}
