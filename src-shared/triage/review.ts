import { clusterEntries } from '../duplicates/cluster'
import type { Linkage } from '../duplicates/linkage'
import type { Catalog } from '../model/catalog'
import type { Review } from '../model/review'
import type { Triage } from '../model/triage'
import { resolveDecisions } from './resolve-decisions'
import { resolveVerdicts } from './verdicts'

export function buildReview(catalog: Catalog, linkage: Linkage, triage: Triage): Review {
  const clustering = clusterEntries(catalog, linkage, resolveVerdicts(catalog, triage.verdict))
  return { catalog, clustering, triage, ...resolveDecisions(catalog, clustering, triage.decision) }
}

/** The review under other triage. Only what that triage can alter is computed again. */
export function updateReview(review: Review, linkage: Linkage, triage: Triage): Review {
  const { catalog, clustering } = review
  if (triage.verdict !== review.triage.verdict) return buildReview(catalog, linkage, triage)
  if (triage.decision === review.triage.decision) return { ...review, triage }
  return { catalog, clustering, triage, ...resolveDecisions(catalog, clustering, triage.decision) }
}
