import { exempt } from '@shared/backports/matrix/exemptions'
import type { Cell, MatrixRow } from '@shared/backports/matrix/matrix'
import { labelOfWork } from '@shared/coverage/work/work'
import type { Review } from '@shared/model/review'
import { Copy } from 'lucide-react'
import { type ReactElement, useEffect, useRef } from 'react'
import { Button } from '../../base/controls/Button'
import { KindLabel } from '../../base/controls/marks'
import { Signed } from '../../parts/decisions/Signed'
import { useIsEditingInDetail } from '../../parts/detail/detail-store'
import { DetailPane } from '../../parts/detail/DetailPane'
import { TextArea } from '../../parts/editing/fields'
import { useBackports } from './backports-store'
import { canMark, canPick, copyPick, cellPlaceOf, toggleMark } from './cell-actions'
import { StateMark } from './StateMark'
import type { MatrixModel } from './use-matrix'

/** The current row's note, or its work where it has none, and how it stands on each branch. */
export function RowDetail({
  review,
  model: { row, cell },
}: {
  readonly review: Review
  readonly model: MatrixModel
}): ReactElement {
  const isEditing = useIsEditingInDetail()
  const cells = row && (
    <ul key={row.id} className="plain-list branch-cells" aria-label="On each branch">
      {row.cells.map((each) => (
        <CellDetail key={each.branch.name} review={review} row={row} cell={each} isCurrent={each === cell} />
      ))}
    </ul>
  )
  const work = row?.trail.changes.length === 0 ? row.trail.original : null
  if (!row || !work || isEditing) {
    return (
      <DetailPane review={review} change={row?.change ?? null}>
        {cells}
      </DetailPane>
    )
  }
  return (
    <aside className="pane" aria-label="Detail">
      <div className="unnoted-work stack" tabIndex={0} role="group" aria-label="The work">
        <h2>{work.subject}</h2>
        <p className="row wrap muted small">
          <KindLabel kind={row.kind} />
          {labelOfWork(work)} by {work.author}. No note was found for it.
        </p>
        {cells}
      </div>
    </aside>
  )
}

interface CellProps {
  readonly review: Review
  readonly row: MatrixRow
  readonly cell: Cell
  /** The keys act on it. */
  readonly isCurrent: boolean
}

function CellDetail({ review, row, cell, isCurrent }: CellProps): ReactElement {
  const { branch, exemption, reason } = cell
  const item = useRef<HTMLLIElement>(null)
  // A long note or the other branches would keep its reason and its buttons out of sight.
  const isPointedAt = useBackports(({ cursor }) => isCurrent && cursor?.branch === branch.name)
  useEffect(() => {
    if (isPointedAt) item.current?.scrollIntoView({ block: 'nearest' })
  }, [isPointedAt])
  return (
    <li ref={item} className="stack" aria-label={branch.name} aria-current={isCurrent || undefined}>
      <div className="row wrap">
        <b className="grow">{branch.name}</b>
        <StateMark cell={cell} />
      </div>
      {exemption ? (
        <>
          <TextArea
            aria-label={`Why it does not apply to ${branch.name}`}
            placeholder="Say why"
            value={exemption.comment}
            step={`Comment on “not applicable” on ${branch.name}`}
            editsFor={(text) => exempt(review, cellPlaceOf(row, cell), { comment: text.trim() || null })}
          />
          <Signed signature={exemption.record} />
        </>
      ) : (
        <p className="muted small">{reason}</p>
      )}
      {canMark(cell) && (
        <div className="row wrap">
          {canPick(row, cell) && (
            <Button icon={Copy} keys={isCurrent ? 'p' : undefined} onClick={() => void copyPick(row, cell)}>
              Copy cherry-pick
            </Button>
          )}
          <Button keys={isCurrent ? 'i' : undefined} onClick={() => toggleMark(row, cell)}>
            {exemption ? 'It applies' : 'Not applicable'}
          </Button>
        </div>
      )}
    </li>
  )
}
