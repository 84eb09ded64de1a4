import { InputError } from '@shared/base/errors'
import type { Review } from '@shared/model/review'
import type { NotesDocument } from '@shared/notes/document/document'
import { useMemo } from 'react'
import { useWorkspace } from '../../../state/workspace/workspace-store'
import { composeShown } from '../draft/compose-shown'

/** A draft as it now stands, so that a dialog never stores what it made of an older text. Null while the files cannot give it. */
export function useLiveDraft(draft: string): { review: Review; document: NotesDocument } | null {
  const review = useWorkspace((state) => (state.settled ? state.review : null))
  return useMemo(() => {
    try {
      return review && { review, document: composeShown(review, draft) }
    } catch (error) {
      if (error instanceof InputError) return null
      throw error
    }
  }, [review, draft])
}
