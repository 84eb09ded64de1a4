import type { WorkStatus } from '@shared/coverage/assess/coverage'
import type { TriagedPiece } from '@shared/coverage/triage/apply-triage'
import { Check, CircleAlert, CircleSlash, History, type LucideIcon, Minus } from 'lucide-react'
import { type ReactElement, useEffect, useId, useRef } from 'react'
import { useCommands } from '../../../base/commands/commands'
import { rowMovement } from '../../../base/commands/row-movement'
import { offerList } from '../../../base/controls/focus-list'
import { useFixedRows } from '../../../base/controls/use-fixed-rows'
import { labelOfPiece } from './work-actions'

const ROW_HEIGHT = 30

const MARKS: Readonly<Record<WorkStatus, { icon: LucideIcon; tone: string; label: string }>> = {
  unnoted: { icon: CircleAlert, tone: 'warning', label: 'Needs a look' },
  noted: { icon: Check, tone: 'good', label: 'Noted' },
  shipped: { icon: History, tone: 'muted', label: 'Shipped earlier' },
  routine: { icon: Minus, tone: 'muted', label: 'Routine' },
  excused: { icon: CircleSlash, tone: 'muted', label: 'Excused' },
}

export function WorkMark({ status }: { readonly status: WorkStatus }): ReactElement {
  const { icon: Icon, tone, label } = MARKS[status]
  return <Icon className={tone} role="img" aria-label={label} />
}

interface WorkListProps {
  readonly pieces: readonly TriagedPiece[]
  readonly cursor: number
  readonly onSelect: (piece: TriagedPiece) => void
}

export function WorkList({ pieces, cursor, onSelect }: WorkListProps): ReactElement {
  const scroller = useRef<HTMLDivElement>(null)
  const id = useId()
  const { first, endExclusive, spacerHeight, top, rowsPerPage, reveal } = useFixedRows(
    scroller,
    pieces.length,
    ROW_HEIGHT,
    0,
  )
  useEffect(() => reveal(cursor), [reveal, cursor])
  useEffect(offerList, [])
  useCommands(
    'Move about',
    rowMovement({ cursor, size: pieces.length, rowsPerPage, moveTo: (index) => onSelect(pieces[index]!) }),
  )
  return (
    <div
      ref={scroller}
      className="work-list"
      role="listbox"
      aria-label="Work"
      aria-activedescendant={id + cursor}
      tabIndex={0}
      data-list
    >
      <div style={{ height: spacerHeight, paddingTop: top }}>
        {pieces.slice(first, endExclusive).map((piece, at) => (
          <div
            key={piece.commits[0]!.hash}
            id={id + (first + at)}
            className="row"
            style={{ height: ROW_HEIGHT }}
            role="option"
            aria-selected={first + at === cursor}
            aria-posinset={first + at + 1}
            aria-setsize={pieces.length}
            onClick={() => onSelect(piece)}
          >
            <WorkMark status={piece.status} />
            <span className="grow truncate">{piece.subject}</span>
            <span className="muted small numeric">{labelOfPiece(piece)}</span>
          </div>
        ))}
      </div>
    </div>
  )
}
