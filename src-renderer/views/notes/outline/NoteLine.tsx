import { count } from '@shared/base/count'
import type { DraftNote } from '@shared/notes/document/document'
import { PenLine, Pin, TriangleAlert, UserPen } from 'lucide-react'
import { memo, type ReactElement } from 'react'
import { StatusIcon } from '../../../base/controls/marks'

interface NoteProps {
  readonly note: DraftNote
  /** Why it is not in the notes, if it is not. */
  readonly reason?: string
}

export function NoteStatus({ note: { origin } }: NoteProps): ReactElement {
  return origin ? (
    <StatusIcon status={origin.decision.status} />
  ) : (
    <UserPen className="muted" role="img" aria-label="Added by hand" />
  )
}

export function NoteBadges({ note, reason }: NoteProps): ReactElement {
  const decision = note.origin?.decision
  return (
    <>
      {reason && <span className="badge">{reason}</span>}
      {!!decision?.conflicts.length && <span className="badge bad">Conflict</span>}
      {decision && decision.reviewedText !== null && (
        <span className="badge warning">Changed since review</span>
      )}
      {!reason && note.shippedIn !== null && (
        <span className="badge">
          {note.inGuide ? 'Had since' : 'Also in'} {note.shippedIn}
        </span>
      )}
      {note.highlight && <Pin className="accent" role="img" aria-label="Pinned" />}
    </>
  )
}

/** A note that is not selected, on one line. */
export const NoteLine = memo(function NoteLine({
  note,
  reason,
  findings,
}: NoteProps & { readonly findings: number }): ReactElement {
  return (
    <div className="outline-line row">
      <NoteStatus note={note} />
      <span className={reason ? 'grow truncate muted' : 'grow truncate'}>{note.text}</span>
      <NoteBadges note={note} reason={reason} />
      {note.origin && note.origin.decision.wording !== null && (
        <PenLine className="muted" role="img" aria-label="Reworded" />
      )}
      {findings > 0 && (
        <TriangleAlert className="warning" role="img" aria-label={count(findings, 'lint finding')} />
      )}
    </div>
  )
})
