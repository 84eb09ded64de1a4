import type { Change } from '@shared/model/change'
import type { Review } from '@shared/model/review'
import { decide } from '@shared/triage/decisions'
import { nameChanges, wordingFor } from '../decisions/change-actions'
import type { EditedText } from './use-editing'

/** A change's wording, for an editor. `review` is the one that the change belongs to. With no wording yet, it starts from `shown`. */
export function rewording(review: Review, change: Change, shown = change.lead): EditedText {
  return {
    value: review.decisionOf(change).wording ?? shown.markdown,
    step: `Reword ${nameChanges([change], review)}`,
    editsFor: (markdown) => decide(review, [change], { wording: wordingFor(change, markdown) }),
  }
}
