import { count } from '@shared/base/count'
import type { TriagedPiece } from '@shared/coverage/triage/apply-triage'
import { excuse, pair, reopen, writeNote } from '@shared/coverage/triage/work-edits'
import { workLabel } from '@shared/model/credits'
import { ROOT_ID } from '@shared/model/project-id'
import type { Edit } from '@shared/model/triage'
import type { DraftNote } from '@shared/notes/document/document'
import { citedRepository } from '@shared/catalog/repositories'
import { deleteNote } from '@shared/notes/document/revise'
import type { EditedText } from '../../../parts/editing/use-editing'
import type { Checked } from '../../../state/repository/use-release-check'
import { commit } from '../../../state/triage/triage-actions'
import { currentReview } from '../../../state/workspace/workspace-store'
import { newNoteId } from '../draft/note-actions'

export function labelOfPiece({ pull, commits }: TriagedPiece): string {
  return workLabel(pull, commits[0]!.hash)
}

const projectIdOf = ({ project }: Checked): string => project?.id ?? ROOT_ID

export function writeNotes(checked: Checked, draft: string, pieces: readonly TriagedPiece[]): void {
  const repository = citedRepository(currentReview().catalog, checked.project?.name ?? '')
  commit(
    pieces.length === 1
      ? `Write a note for ${labelOfPiece(pieces[0]!)}`
      : `Write ${count(pieces.length, 'note')} from commits`,
    pieces.flatMap((piece) =>
      writeNote(projectIdOf(checked), piece, { draft, note: newNoteId() }, repository),
    ),
  )
}

export function linkToNote(checked: Checked, piece: TriagedPiece, note: DraftNote): void {
  commit(
    `Link ${labelOfPiece(piece)} to a note`,
    pair(projectIdOf(checked), piece, note.origin?.entry ?? note.id),
  )
}

export function excusePiece(checked: Checked, piece: TriagedPiece): void {
  commit(`Excuse ${labelOfPiece(piece)}`, excuse(projectIdOf(checked), piece, ''))
}

export function excuseText(checked: Checked, piece: TriagedPiece, value: string): EditedText {
  return {
    value,
    step: `Say why ${labelOfPiece(piece)} needs no note`,
    editsFor: (comment) => excuse(projectIdOf(checked), piece, comment),
  }
}

/** A note that was written for this piece, and that announces no other, goes with it. */
export function reopenPiece(
  { coverage }: Checked,
  draft: string,
  piece: TriagedPiece,
  note: DraftNote | undefined,
): void {
  const isOwn =
    note && note.refs.length > 0 && coverage.work.every((other) => other === piece || other.note !== note.id)
  const edits: Edit[] = isOwn ? deleteNote(draft, note.id) : []
  commit(`Reopen ${labelOfPiece(piece)}`, [...reopen(piece), ...edits])
}

export const keyOfPiece = ({ commits }: TriagedPiece): string => commits[0]!.hash
