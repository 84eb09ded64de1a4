import { count } from '@shared/model/count'
import { PenLine, Pin, TriangleAlert, UserPen } from 'lucide-react'
import type { ReactElement } from 'react'
import { StatusIcon } from '../controls/marks'
import type { NoteRow } from './rows'

export function NoteStatus({ note: { origin } }: NoteRow): ReactElement {
  return origin ? (
    <StatusIcon status={origin.decision.status} />
  ) : (
    <UserPen className="muted" role="img" aria-label="Added by hand" />
  )
}

export function NoteBadges({ note, omission }: NoteRow): ReactElement {
  const decision = note.origin?.decision
  return (
    <>
      {omission && <span className="badge">{omission.reason}</span>}
      {!!decision?.conflicts.length && <span className="badge bad">Conflict</span>}
      {decision && decision.reviewedText !== null && (
        <span className="badge warning">Changed since review</span>
      )}
      {!omission && note.shippedIn !== null && <span className="badge">Also in {note.shippedIn}</span>}
      {note.highlight && <Pin className="accent" role="img" aria-label="Pinned" />}
    </>
  )
}

/** A note that is not selected, on one line. */
export function NoteLine({
  row,
  findings,
}: {
  readonly row: NoteRow
  readonly findings: number
}): ReactElement {
  const { note, omission } = row
  return (
    <div className="outline-line row">
      <NoteStatus {...row} />
      <span className={omission ? 'grow truncate muted' : 'grow truncate'}>{note.text}</span>
      <NoteBadges {...row} />
      {note.origin && note.origin.decision.wording !== null && (
        <PenLine className="muted" role="img" aria-label="Reworded" />
      )}
      {findings > 0 && (
        <TriangleAlert className="warning" role="img" aria-label={count(findings, 'lint finding')} />
      )}
    </div>
  )
}
