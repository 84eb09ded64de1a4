import type { SortKey } from '@shared/query/sort'
import { ArrowDown, ArrowUp, CircleDashed } from 'lucide-react'
import { memo, type ReactElement } from 'react'
import { shallow } from 'zustand/shallow'
import { Icon } from '../../base/controls/Icon'
import { COLUMN_LABELS } from './columns'
import { type ChangeTable, moveColumn } from './use-columns'

const DRAGGED_COLUMN = 'application/x-notesift-column'
const DIRECTIONS = { asc: 'ascending', desc: 'descending' } as const

interface TableHeaderProps {
  readonly table: ChangeTable
}

/** The table is a new object at each render, and its state says whether a header has changed. */
export const TableHeader = memo(Headers, (last, next) => shallow(last.table.state, next.table.state))

function Headers({ table }: TableHeaderProps): ReactElement {
  const severalSorted = table.state.sorting.length > 1
  return (
    <div className="grid-row grid-header table-header table-row" role="row" aria-rowindex={1}>
      {table.getLeafHeaders().map((header) => {
        const { column } = header
        const label = COLUMN_LABELS[column.id as SortKey]
        const sorted = column.getIsSorted()
        return (
          <div
            key={header.id}
            className={`cell-${column.id}`}
            role="columnheader"
            aria-sort={sorted ? DIRECTIONS[sorted] : undefined}
            onDragOver={(event) =>
              event.dataTransfer.types.includes(DRAGGED_COLUMN) && event.preventDefault()
            }
            onDrop={(event) => {
              const dragged = event.dataTransfer.getData(DRAGGED_COLUMN)
              if (dragged) moveColumn(table, dragged, table.getAllLeafColumns().indexOf(column))
            }}
          >
            <button
              type="button"
              className="row"
              aria-label={label}
              title={`Sort by ${label.toLowerCase()}. With Shift, add it to the sort. Drag to move.`}
              draggable
              onDragStart={(event) => event.dataTransfer.setData(DRAGGED_COLUMN, column.id)}
              onClick={column.getToggleSortingHandler()}
            >
              {column.id === 'status' ? (
                !sorted && <Icon of={CircleDashed} />
              ) : (
                <span className="truncate">{label}</span>
              )}
              {sorted && <Icon of={sorted === 'asc' ? ArrowUp : ArrowDown} />}
              {sorted && severalSorted && column.getSortIndex() + 1}
            </button>
            <span
              className="resize-handle"
              onMouseDown={(event) => {
                // A native drag would start otherwise, and swallow the release of the button.
                event.preventDefault()
                header.getResizeHandler()(event)
              }}
              onTouchStart={header.getResizeHandler()}
              onDoubleClick={() => column.resetSize()}
            />
          </div>
        )
      })}
    </div>
  )
}
