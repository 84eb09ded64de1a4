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

/** With the words of its file, a change goes back to following the files. */
export function rewordingEdits(review: Review, draft: string, note: DraftNote, wording: string): Edit[] {
  return revise(review, draft, note, {
    wording: wording === note.origin?.entry.markdown.trim() ? null : wording,
  })
}

/**
 * False where new words would settle a doubt that a person must: they would be stored for a text that has changed
 * as though someone had read it, or replace wordings that are in conflict.
 */
export function canReword({ origin }: DraftNote): boolean {
  if (!origin) return true
  const { outdatedWording, conflicts } = origin.decision
  return !outdatedWording && !conflicts.some(({ field }) => field === 'wording')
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
    section: null,
    credit: null,
    project: null,
  }
  return editsOf('note', { draft, note }, cleared)
}
