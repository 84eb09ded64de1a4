import type { SortKey } from '@shared/query/sort'
import { ArrowDown, ArrowUp } from 'lucide-react'
import type { ReactElement } from 'react'
import { Button } from '../../base/controls/Button'
import { Dialog } from '../../base/controls/Dialog'
import { closeDialog } from '../../base/dialogs/dialogs'
import { currentReview } from '../../state/workspace/workspace-store'
import { COLUMN_LABELS } from './columns'
import { moveColumn, resetColumns, useChangeTable, useCrowdedOut } from './use-columns'

export default function ColumnsDialog(): ReactElement {
  const { catalog } = currentReview()
  const table = useChangeTable(catalog)
  const crowded = useCrowdedOut(catalog)
  return (
    <Dialog
      title="Columns"
      description="You can also drag a header to move it, or its edge to resize it."
      onClose={closeDialog}
      actions={<Button onClick={resetColumns}>Reset</Button>}
    >
      {table.getAllLeafColumns().map((column, index) => {
        const label = COLUMN_LABELS[column.id as SortKey]
        return (
          <div key={column.id} className="row">
            <label className="row grow">
              <input
                type="checkbox"
                checked={column.getIsVisible()}
                disabled={!column.getCanHide()}
                onChange={column.getToggleVisibilityHandler()}
              />
              {label}
              {crowded.includes(column.id as SortKey) && <span className="muted small">No room now</span>}
            </label>
            <input
              type="range"
              aria-label={`Width of ${label}`}
              min={column.columnDef.minSize}
              max={800}
              step={2}
              value={column.getSize()}
              onChange={({ target }) =>
                table.setColumnSizing((sizes) => ({ ...sizes, [column.id]: target.valueAsNumber }))
              }
            />
            <Button
              variant="quiet"
              icon={ArrowUp}
              label={`Move ${label} earlier`}
              onClick={() => moveColumn(table, column.id, Math.max(0, index - 1))}
            />
            <Button
              variant="quiet"
              icon={ArrowDown}
              label={`Move ${label} later`}
              onClick={() => moveColumn(table, column.id, index + 1)}
            />
          </div>
        )
      })}
    </Dialog>
  )
}
