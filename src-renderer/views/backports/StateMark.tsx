import { type Cell, type CellState, cellLabel, STATE_LABELS } from '@shared/backports/matrix/matrix'
import { Contrast, CornerDownRight, GitMerge, type LucideIcon, Minus, Tag, TriangleAlert } from 'lucide-react'
import type { ReactElement } from 'react'
import { Icon } from '../../base/controls/Icon'

const MARKS: Readonly<Record<CellState, { icon: LucideIcon; tone: string }>> = {
  released: { icon: Tag, tone: 'good' },
  merged: { icon: GitMerge, tone: 'accent' },
  inherited: { icon: CornerDownRight, tone: 'muted' },
  missing: { icon: TriangleAlert, tone: 'warning' },
  'not-applicable': { icon: Minus, tone: 'muted' },
}
const IN_PART = { icon: Contrast, tone: 'warning' }

/** A cell's state. The brief form is for the matrix, whose columns are narrow: there a dash alone says not applicable. */
export function StateMark({ cell, brief }: { readonly cell: Cell; readonly brief?: boolean }): ReactElement {
  const { icon, tone } = cell.leftBehind.length > 0 ? IN_PART : MARKS[cell.state]
  const short =
    cell.state === 'released' ? cell.version : cell.state === 'not-applicable' ? '' : STATE_LABELS[cell.state]
  return (
    <span className={`state-mark small numeric ${cell.isHole ? 'bad' : tone}`}>
      <Icon of={icon} />
      <span className="truncate">{brief ? short : cellLabel(cell)}</span>
    </span>
  )
}
