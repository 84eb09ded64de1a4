import { InputError } from '@shared/base/errors'
import type { Review } from '@shared/model/review'
import { composeDraft } from '@shared/notes/compose/compose'
import type { NotesDocument } from '@shared/notes/document/document'
import { draftsOnOffer } from '../../../state/navigation/next-draft'

/** The document of one of the drafts that the view lists. */
export function composeShown(review: Review, id: string): NotesDocument {
  const draft = draftsOnOffer(review).find((each) => each.id === id)
  if (!draft) throw new InputError('This draft no longer exists.')
  return composeDraft(review, draft)
}
