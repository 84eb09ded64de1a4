import { cellLabel, type MatrixRow } from '@shared/backports/matrix/matrix'
import type { Review } from '@shared/model/review'
import { type CSSProperties, type MouseEvent, type ReactElement, useEffect, useRef } from 'react'
import { CommandMenu } from '../../base/commands/CommandMenu'
import { focusList } from '../../base/controls/focus-list'
import { Highlighted } from '../../base/controls/Highlighted'
import { listedText } from '../../base/controls/listed-text'
import { KindDot, StatusIcon } from '../../base/controls/marks'
import { useFixedRows } from '../../base/controls/use-fixed-rows'
import { useLatest } from '../../base/controls/use-latest'
import { TRIAGE_MENU } from '../../parts/selection/use-triage-commands'
import { moveTo, toggleInMatrix, useBackports } from './backports-store'
import { StateMark } from './StateMark'
import type { MatrixModel } from './use-matrix'
import { useMatrixCommands } from './use-matrix-commands'

const [ROW_HEIGHT, HEADER_HEIGHT] = [46, 30]
const CURRENT_CELL = 'current-backport-cell'
const MENU = [['copyPick', 'markCell'], ...TRIAGE_MENU]

export function MatrixGrid({
  review,
  model,
}: {
  readonly review: Review
  readonly model: MatrixModel
}): ReactElement {
  const { branches, rows, place, filter } = model
  const scroller = useRef<HTMLDivElement>(null)
  const { first, endExclusive, spacerHeight, top, rowsPerPage, reveal } = useFixedRows(
    scroller,
    rows.length,
    ROW_HEIGHT,
    HEADER_HEIGHT,
  )
  useMatrixCommands(model, rowsPerPage)

  const { cursor, listing } = useBackports()
  const latestPlace = useLatest(place)
  const hasRows = rows.length > 0
  useEffect(focusList, [])
  useEffect(() => {
    reveal(latestPlace.current)
    if (cursor?.branch)
      document.getElementById(CURRENT_CELL)?.scrollIntoView({ block: 'nearest', inline: 'nearest' })
  }, [reveal, latestPlace, cursor, listing, filter.source, hasRows])

  const sizes = {
    '--branches': branches.length,
    '--row-height': `${ROW_HEIGHT}px`,
    '--header-height': `${HEADER_HEIGHT}px`,
  }
  return (
    <div
      ref={scroller}
      className="table matrix"
      style={sizes as CSSProperties}
      role="grid"
      aria-label="Backports"
      aria-rowcount={rows.length + 1}
      aria-multiselectable
      aria-activedescendant={place >= first && place < endExclusive ? CURRENT_CELL : undefined}
      tabIndex={0}
      data-list
    >
      <div className="grid-row grid-header matrix-row section-title" role="row" aria-rowindex={1}>
        <div role="columnheader">Change</div>
        {branches.map(({ name, series, isDefault }) => (
          <div key={name} role="columnheader" aria-label={name} title={name}>
            <span className="truncate">{isDefault ? name : (series ?? name)}</span>
          </div>
        ))}
      </div>
      <CommandMenu groups={MENU}>
        <div role="rowgroup" style={{ height: spacerHeight }}>
          <div style={{ transform: `translateY(${top}px)` }}>
            {rows.slice(first, endExclusive).map((row, at) => (
              <MatrixRow key={row.id} review={review} model={model} row={row} index={first + at} />
            ))}
          </div>
        </div>
      </CommandMenu>
    </div>
  )
}

interface RowProps {
  readonly review: Review
  readonly model: MatrixModel
  readonly row: MatrixRow
  readonly index: number
}

function MatrixRow({ review, model, row, index }: RowProps): ReactElement {
  const { change } = row
  const decision = change && review.decisionOf(change)
  const status = decision?.status
  const text = change?.lead.advisory ? listedText(change.lead, decision ?? undefined) : row.text
  const pointAt = (event: MouseEvent, branch: string | null): void => {
    if (change && event.button === 0 && (event.ctrlKey || event.metaKey)) toggleInMatrix(change)
    moveTo(row, branch)
  }
  return (
    <div
      className={`grid-row matrix-row ${status ?? ''}`}
      role="row"
      aria-rowindex={index + 2}
      aria-selected={model.selection.some((each) => each === change)}
      aria-current={row === model.row || undefined}
    >
      <div role="rowheader" title={text} onMouseDown={(event) => pointAt(event, null)}>
        <span className="lead-mark">
          {status && status !== 'unreviewed' ? <StatusIcon status={status} /> : <KindDot kind={row.kind} />}
        </span>
        <span className="clamped">
          {row.finding === 'hole' && <span className="badge bad">Hole</span>}
          {row.finding !== 'none' && row.kind === 'security' && (
            <span className="badge warning">Security</span>
          )}
          <Highlighted text={text} pattern={model.filter.pattern} />
        </span>
      </div>
      {row.cells.map((cell) => (
        <div
          key={cell.branch.name}
          id={cell === model.cell ? CURRENT_CELL : undefined}
          className={cell === model.cell ? 'current' : undefined}
          role="gridcell"
          aria-label={cellLabel(cell)}
          title={`${cellLabel(cell)}. ${cell.reason}`}
          onMouseDown={(event) => pointAt(event, cell.branch.name)}
        >
          <StateMark cell={cell} brief />
        </div>
      ))}
    </div>
  )
}
