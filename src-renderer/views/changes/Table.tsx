import type { SortKey } from '@shared/query/sort'
import {
  type CSSProperties,
  memo,
  type MouseEvent,
  type ReactElement,
  useEffect,
  useMemo,
  useRef,
} from 'react'
import { shallow } from 'zustand/shallow'
import { CommandMenu } from '../../base/commands/CommandMenu'
import { useFixedRows } from '../../base/controls/use-fixed-rows'
import type { Filter } from '../../parts/search/use-filter'
import { TRIAGE_MENU } from '../../parts/selection/use-triage-commands'
import { CELLS, type ShownLine } from './cells'
import { TableHeader } from './TableHeader'
import { useChangeTable } from './use-columns'
import { useNoteLength } from './use-note-length'
import { useSteadyScroll } from './use-steady-scroll'
import { clearSelection, showInFull, useTableCommands } from './use-table-commands'
import { moveToLine, selectRange, type TableModel, toggle } from './use-table-model'

/** Two lines of a note. */
const ROW_HEIGHT = 42
const HEADER_HEIGHT = 28
const MENU = [...TRIAGE_MENU, ['merge', 'split'], ['showInFull']]

interface TableProps {
  readonly filter: Filter
  readonly model: TableModel
}

export function Table({ filter: { result, pattern }, model }: TableProps): ReactElement {
  const { review, set } = result
  const { listing, cursor, selected, expanded } = model
  const scroller = useRef<HTMLDivElement>(null)
  const rows = useFixedRows(scroller, listing.size, ROW_HEIGHT, HEADER_HEIGHT)
  const { first, endExclusive } = rows
  useSteadyScroll(review, model, rows)
  useTableCommands(review, model, rows.rowsPerPage)
  useEffect(() => scroller.current?.focus(), [])

  const noteLength = useNoteLength(scroller)
  const lines = useMemo(
    () =>
      Array.from({ length: Math.max(0, endExclusive - first) }, (_, offset): ShownLine => {
        const index = first + offset
        const { row, nested } = listing.lineAt(index)!
        return {
          row,
          nested,
          index,
          pattern,
          noteLength,
          decision: review.decisionOf(row.change),
          whole: set.unit === 'change' && !nested,
          current: index === cursor,
          selected: selected.has(row.change),
          expanded: expanded.has(row.change),
        }
      }),
    [first, endExclusive, listing, pattern, noteLength, review, set.unit, cursor, selected, expanded],
  )
  const table = useChangeTable(review.catalog)
  const columns = table.getVisibleLeafColumns()
  const ids = columns.map(({ id }) => id as SortKey)
  const layout = {
    '--columns': columns
      .map(({ id }, at) =>
        id === 'note' ? `minmax(${columns[at]!.getSize()}px, 1fr)` : `${columns[at]!.getSize()}px`,
      )
      .join(' '),
    '--table-width': `${table.getTotalSize()}px`,
    '--row-height': `${ROW_HEIGHT}px`,
    '--header-height': `${HEADER_HEIGHT}px`,
  } as CSSProperties

  return (
    <div
      ref={scroller}
      className="table"
      style={layout}
      role="grid"
      aria-label="Changes"
      aria-rowcount={listing.size + 1}
      aria-multiselectable
      aria-activedescendant={cursor >= first && cursor < endExclusive ? rowId(cursor) : undefined}
      tabIndex={0}
      data-list
    >
      <TableHeader table={table} />
      <CommandMenu groups={MENU}>
        <div
          className="table-spacer"
          style={{ height: rows.spacerHeight }}
          onMouseDown={(event) => pointAt(event, model)}
          onClick={(event) => showListAt(event, model, 'button.badge')}
          onDoubleClick={(event) => showListAt(event, model, '.list-cell')}
        >
          <div style={{ transform: `translateY(${rows.top}px)` }}>
            {lines.map((line) => (
              <BodyRow key={line.index} line={line} columns={ids} />
            ))}
          </div>
        </div>
      </CommandMenu>
    </div>
  )
}

function rowId(index: number): string {
  return `change-row-${index}`
}

const RIGHT_BUTTON = 2

function indexAt(target: Element): number {
  return Number(target.closest<HTMLElement>('[role=row]')?.dataset.index)
}

function showListAt(event: MouseEvent, { listing }: TableModel, selector: string): void {
  const target = event.target as Element
  const line = target.closest(selector) && listing.lineAt(indexAt(target))
  if (line) showInFull(line)
}

function pointAt(event: MouseEvent, model: TableModel): void {
  const target = event.target as Element
  const index = indexAt(target)
  const change = model.listing.lineAt(index)?.row.change
  if (!change) return
  if (target.closest('button.expander')) toggle(model, 'expanded', change)
  else if (event.shiftKey) selectRange(model, model.cursor, index)
  else if (event.ctrlKey || event.metaKey || target.closest('.cell-status')) toggle(model, 'selected', change)
  else if (event.button !== RIGHT_BUTTON || !model.selected.has(change)) clearSelection()
  moveToLine(model, index)
  // The keys stay with the grid, whatever in it was clicked.
  event.preventDefault()
  target.closest<HTMLElement>('[role=grid]')?.focus()
}

interface BodyRowProps {
  readonly line: ShownLine
  readonly columns: readonly SortKey[]
}

const BodyRow = memo(
  function BodyRow({ line, columns }: BodyRowProps): ReactElement {
    const { index, current, selected, nested, decision } = line
    return (
      <div
        id={rowId(index)}
        className={`grid-row table-row ${decision.status}${nested ? ' nested' : ''}`}
        role="row"
        aria-rowindex={index + 2}
        aria-selected={selected}
        aria-current={current || undefined}
        data-index={index}
      >
        {columns.map((id) => (
          <div key={id} className={`cell-${id}`} role="gridcell">
            {CELLS[id](line)}
          </div>
        ))}
      </div>
    )
  },
  (last, next) => shallow(last.columns, next.columns) && shallow(last.line, next.line),
)
