import { count } from '@shared/base/count'
import { commentOn, type TriagedPiece } from '@shared/coverage/triage/apply-triage'
import type { Review } from '@shared/model/review'
import { findNote, type NotesDocument } from '@shared/notes/document/document'
import type { ReactElement } from 'react'
import { runCommand } from '../../../base/commands/commands'
import { Button } from '../../../base/controls/Button'
import { useShowMore } from '../../../base/controls/ShowMore'
import { TextInput } from '../../../parts/editing/fields'
import { NoteEditor } from '../../../parts/editing/NoteEditor'
import type { Checked } from '../../../state/repository/use-release-check'
import { noteRewording } from '../draft/note-actions'
import { excuseText, labelOfPiece } from './work-actions'
import { WorkMark } from './WorkList'

interface WorkDetailProps {
  readonly review: Review
  readonly document: NotesDocument
  readonly checked: Checked
  readonly piece: TriagedPiece
  readonly isEditing: boolean
  readonly onEdited: () => void
}

export function WorkDetail({
  review,
  document,
  checked,
  piece,
  isEditing,
  onEdited,
}: WorkDetailProps): ReactElement {
  const { status, commits, changes } = piece
  const written = findNote(document, piece.note)
  const [files, showMoreFiles] = useShowMore(piece.files, 6, 100)
  const texts = review.clustering.changes
    .filter(({ id }) => changes.includes(id))
    .map((change) => review.decisionOf(change).text)
  const action = (command: string, keys: string, title: string): ReactElement => (
    <Button keys={keys} onClick={() => runCommand(command)}>
      {title}
    </Button>
  )
  return (
    <section className="work-detail stack" aria-label="Selected work" tabIndex={0}>
      <div>
        <h3>{piece.subject}</h3>
        <p className="muted small">
          {labelOfPiece(piece)} · {piece.author} · {count(commits.length, 'commit')}
        </p>
      </div>
      <p className="work-reason">
        <WorkMark status={status} /> <span>{piece.reason}</span>
      </p>
      {written && isEditing ? (
        <NoteEditor
          label="Note"
          entry={undefined}
          {...noteRewording(review, document.draft.id, written)}
          onClose={onEdited}
        />
      ) : (
        [...(written ? [written.text] : []), ...texts].map((text, at) => (
          <blockquote key={at}>{text}</blockquote>
        ))
      )}
      {status === 'excused' && (
        <TextInput
          aria-label="Why it needs no note"
          placeholder="Why it needs no note"
          {...excuseText(checked, piece, commentOn(piece))}
        />
      )}
      <div className="row wrap">
        {action('writeNote', 'w', written ? 'Reword' : 'Write a note')}
        {!written && action('linkNote', 'l', 'Link to a note…')}
        {(status === 'unnoted' || status === 'routine') && action('excuse', 'e', 'Excuse')}
        {piece.records.length > 0 && action('reopen', 'u', 'Reopen')}
      </div>
      <div>
        <h4 className="section-title">{count(piece.files.length, 'file')}</h4>
        <pre>{files.join('\n')}</pre>
        {showMoreFiles}
      </div>
      <div>
        <h4 className="section-title">Message</h4>
        <pre>{piece.message}</pre>
      </div>
    </section>
  )
}
