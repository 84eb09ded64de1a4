import type { Review } from '../../model/review'
import type { Edit, Patch } from '../../model/triage'
import { decide } from '../../triage/decisions'
import { editsOf } from '../../triage/records'
import type { DraftNote } from './document'

export type Revision = Pick<Patch<'decision'>, 'wording' | 'kind' | 'actionRequired' | 'status'>

/** Revises a change everywhere, or a hand-written note in its draft. */
export function revise(review: Review, draft: string, note: DraftNote, revision: Revision): Edit[] {
  if (note.origin) return decide(review, [note.origin.change], revision)
  const { wording, kind, actionRequired, status } = revision
  const leftOut = status === undefined ? undefined : status === 'drop'
  return editsOf('note', { draft, note: note.id }, { markdown: wording, kind, actionRequired, leftOut })
}

export function deleteNote(draft: string, note: string): Edit[] {
  const cleared: Required<Patch<'note'>> = {
    markdown: null,
    kind: null,
    actionRequired: null,
    leftOut: null,
    highlight: null,
    alwaysShown: null,
    position: null,
    credit: null,
  }
  return editsOf('note', { draft, note }, cleared)
}
