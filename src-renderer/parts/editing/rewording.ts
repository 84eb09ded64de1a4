import type { Change } from '@shared/model/change'
import type { Review } from '@shared/model/review'
import { decide, markdownOf } from '@shared/triage/decisions'
import { nameChanges, wordingFor } from '../decisions/change-actions'
import type { EditedText } from './use-editing'

/** A change's wording, for an editor. `review` is the one that the change belongs to. */
export function rewording(review: Review, change: Change): EditedText {
  return {
    value: markdownOf(review, change),
    step: `Reword ${nameChanges([change], review)}`,
    editsFor: (markdown) => decide(review, [change], { wording: wordingFor(change, markdown) }),
  }
}
