import type { WorkStatus } from '@shared/coverage/assess/coverage'
import type { TriagedPiece } from '@shared/coverage/triage/apply-triage'
import { Check, CircleAlert, CircleSlash, History, type LucideIcon, Minus } from 'lucide-react'
import { type ReactElement, useEffect } from 'react'
import { OptionList } from '../../../base/commands/OptionList'
import { offerList } from '../../../base/controls/focus-list'
import { keyOfPiece, labelOfPiece } from './work-actions'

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
  useEffect(offerList, [])
  return (
    <OptionList
      label="Work"
      className="work-list"
      items={pieces}
      keyOf={keyOfPiece}
      rowHeight={ROW_HEIGHT}
      cursor={cursor}
      onMove={(index) => onSelect(pieces[index]!)}
    >
      {(piece) => (
        <>
          <WorkMark status={piece.status} />
          <span className="grow truncate">{piece.subject}</span>
          <span className="muted small numeric">{labelOfPiece(piece)}</span>
        </>
      )}
    </OptionList>
  )
}
