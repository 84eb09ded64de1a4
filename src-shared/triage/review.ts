import { finish, mapInSteps, type Steps } from '../base/steps'
import { clusterInSteps } from '../duplicates/clustering/cluster'
import type { Linkage } from '../duplicates/clustering/linkage'
import type { Catalog } from '../model/catalog'
import type { Review } from '../model/review'
import type { Triage } from '../model/triage'
import { findEntry } from './anchors'
import { resolveDecisions } from './resolve-decisions'
import { resolveVerdicts } from './verdicts'

export function buildReview(catalog: Catalog, linkage: Linkage, triage: Triage): Review {
  return finish(buildReviewInSteps(catalog, linkage, triage))
}

export function* buildReviewInSteps(catalog: Catalog, linkage: Linkage, triage: Triage): Steps<Review> {
  const clustering = yield* clusterInSteps(catalog, linkage, resolveVerdicts(catalog, triage.verdict))
  // Finding an anchor is most of what its decision costs, and the catalog remembers it.
  yield* mapInSteps(
    [...triage.decision.values()],
    ({ subject, value }) => value !== null && findEntry(catalog, subject.anchor),
  )
  return { catalog, clustering, triage, ...resolveDecisions(catalog, clustering, triage.decision) }
}

/** The review under other triage. Only what that triage can alter is computed again. */
export function updateReview(review: Review, linkage: Linkage, triage: Triage): Review {
  const { catalog, clustering } = review
  if (triage.verdict !== review.triage.verdict) return buildReview(catalog, linkage, triage)
  if (triage.decision === review.triage.decision) return { ...review, triage }
  return { catalog, clustering, triage, ...resolveDecisions(catalog, clustering, triage.decision) }
}
