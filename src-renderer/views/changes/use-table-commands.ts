import type { Change } from '@shared/model/change'
import type { Review } from '@shared/model/review'
import type { Line } from '@shared/query/listing'
import { useMemo } from 'react'
import { type Command, useCommands } from '../../base/commands/commands'
import { rowMovement } from '../../base/commands/row-movement'
import { openDialog } from '../../base/dialogs/dialogs'
import { notify } from '../../base/notices/notices'
import { splitOff } from '../../parts/decisions/change-actions'
import { useSelectionCommands } from '../../parts/selection/use-selection-commands'
import { useTriageCommands } from '../../parts/selection/use-triage-commands'
import { currentReview } from '../../state/workspace/workspace-store'
import { useChanges } from './changes-store'
import { moveToLine, selectRange, type TableModel, toggle } from './use-table-model'

export function clearSelection(): void {
  useChanges.setState({ selected: [] })
}

export function showInFull(line: Line): void {
  void openDialog(import('./RowDialog'), { review: currentReview(), line })
}

export function useTableCommands(review: Review, model: TableModel, rowsPerPage: number): void {
  const { listing, cursor, current, selected, expanded } = model
  const change = current?.row.change ?? null
  const selection = useMemo(() => [...selected], [selected])
  const unit = useChanges((state) => state.unit)

  /** The first line below the cursor that passes the test. */
  const findBelow = (test: (other: Change) => boolean): number => {
    for (let index = cursor + 1; index < listing.size; index++)
      if (test(listing.lineAt(index)!.row.change)) return index
    return -1
  }
  const advance = (): void => {
    if (selection.length > 0) return clearSelection()
    const next = findBelow((other) => other !== change)
    if (next >= 0) moveToLine(model, next)
    else moveToLine(model, cursor)
  }
  useTriageCommands({ current: change, rowOf: model.rowOf, selection, advance })

  const extend = (id: string, label: string, keys: Command['keys'], index: number): Command => ({
    id,
    label,
    keys,
    movement: true,
    run: () => {
      selectRange(model, cursor, index)
      moveToLine(model, index)
    },
  })
  const nextUnreviewed = (): void => {
    const next = findBelow((other) => other !== change && review.decisionOf(other).status === 'unreviewed')
    if (next >= 0) moveToLine(model, next)
    else notify('No unreviewed change below this one.')
  }
  const repeated = change !== null && change.entries.length > 1
  const isExpanded = change !== null && expanded.has(change)
  const toggleExpanded = (): void => void (change && toggle(model, 'expanded', change))

  useCommands('Move', [
    ...rowMovement({ cursor, size: listing.size, rowsPerPage, moveTo: (index) => moveToLine(model, index) }),
    { id: 'nextUnreviewed', label: 'Next unreviewed', keys: 'n', run: nextUnreviewed },
    {
      id: 'expand',
      label: 'Show its entries',
      keys: 'ArrowRight',
      enabled: repeated && !isExpanded && unit === 'change',
      run: toggleExpanded,
    },
    {
      id: 'collapse',
      label: 'Hide its entries',
      keys: 'ArrowLeft',
      enabled: isExpanded,
      run: toggleExpanded,
    },
  ])
  useCommands('Table', [
    {
      id: 'showInFull',
      label: 'Show all its references and versions…',
      keys: 'v',
      enabled: current !== undefined,
      run: () => current && showInFull(current),
    },
  ])
  useCommands('Select', [
    extend('extendDown', 'Select downwards', ['Shift+ArrowDown', 'Shift+j'], cursor + 1),
    extend('extendUp', 'Select upwards', ['Shift+ArrowUp', 'Shift+k'], cursor - 1),
    {
      id: 'split',
      label: 'Split this entry off',
      keys: 's',
      enabled: repeated && (current?.nested === true || unit === 'entry'),
      run: () => current && splitOff(current.row.lead),
    },
  ])
  useSelectionCommands({
    current: change,
    selection,
    toggle: (chosen) => toggle(model, 'selected', chosen),
    selectAll: () => selectRange(model, 0, listing.size - 1),
    clear: clearSelection,
  })
}
