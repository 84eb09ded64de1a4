import { memoize } from '@shared/base/collections'
import { today } from '@shared/base/day'
import type { Review } from '@shared/model/review'
import { type Draft, draftsOf } from '@shared/notes/document/drafts'
import { nextDraftOf } from '@shared/notes/scope/next-draft'

export const nextDraft = memoize((review: Review) => nextDraftOf(review, today()))

/** The stored drafts, after the one that is offered for the next release. */
export function draftsOnOffer(review: Review): readonly Draft[] {
  const next = nextDraft(review)
  return next && !next.isStored ? [next.draft, ...draftsOf(review.triage)] : draftsOf(review.triage)
}
