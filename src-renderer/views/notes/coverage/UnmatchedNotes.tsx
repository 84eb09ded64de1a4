import type { Unmatched } from '@shared/coverage/assess/coverage'
import { findNote, type NotesDocument } from '@shared/notes/document/document'
import { CircleCheck } from 'lucide-react'
import type { ReactElement } from 'react'
import { EmptyState } from '../../../base/controls/EmptyState'
import { useShowMore } from '../../../base/controls/ShowMore'
import { useNotes } from '../draft/notes-store'
import { selectionOfNote } from '../draft/rows'

interface UnmatchedNotesProps {
  readonly document: NotesDocument
  readonly unmatched: readonly Unmatched[]
}

export function UnmatchedNotes({ document, unmatched }: UnmatchedNotesProps): ReactElement {
  const [shown, showMore] = useShowMore(unmatched, 50, 200)
  const showInOutline = (change: string): void => {
    const note = findNote(document, change)
    useNotes.setState({ tab: 'outline', selected: note ? selectionOfNote(note) : null, editing: false })
  }
  if (unmatched.length === 0)
    return (
      <EmptyState
        icon={CircleCheck}
        title="Every note has its work"
        advice="None cites a wrong number or a reverted change."
      />
    )
  return (
    <div className="notes-panel">
      <ul className="plain-list">
        {shown.map(({ change, text, reason }) => (
          <li key={change} className="finding row">
            <button
              type="button"
              className="grow"
              title="Show in the outline"
              onClick={() => showInOutline(change)}
            >
              <span className="clamped">{text}</span>
              <span className="muted small">{reason}</span>
            </button>
          </li>
        ))}
      </ul>
      {showMore}
    </div>
  )
}
