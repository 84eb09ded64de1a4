import type { ComparisonRow } from '@shared/compare/outline'
import type { Change } from '@shared/model/change'
import type { Review } from '@shared/model/review'
import { useCommands } from '../../base/commands/commands'
import { rowMovement } from '../../base/commands/row-movement'
import { notify } from '../../base/notices/notices'
import { useSelectionCommands } from '../../parts/selection/use-selection-commands'
import { useTriageCommands } from '../../parts/selection/use-triage-commands'
import { moveToRow, selectChanges, setExpanded, toggleSelected } from './compare-store'

/** The keys of the list, which are those of the table. */
export function useComparisonCommands(
  review: Review,
  rows: readonly ComparisonRow[],
  cursor: number,
  selection: readonly Change[],
  rowsPerPage: number,
): void {
  const current = rows[cursor]
  const change = current?.change ?? null
  const findBelow = (test: (other: Change) => boolean): ComparisonRow | undefined =>
    rows.find((row, index) => index > cursor && row.change && test(row.change))
  const advance = (): void =>
    selection.length > 0 ? selectChanges([]) : moveToRow(findBelow(() => true) ?? current)
  useTriageCommands({ current: change, selection, advance })

  const nextUnreviewed = (): void => {
    const next = findBelow((other) => review.decisionOf(other).status === 'unreviewed')
    if (next) moveToRow(next)
    else notify('No unreviewed change below this one.')
  }
  const closeOrGoUp = (): void => {
    if (current?.expanded) setExpanded(current.key, false)
    else moveToRow(rows.findLast((row, index) => index < cursor && row.level < current!.level))
  }
  useCommands('Move', [
    ...rowMovement({ cursor, size: rows.length, rowsPerPage, moveTo: (index) => moveToRow(rows[index]) }),
    { id: 'nextUnreviewed', label: 'Next unreviewed', keys: 'n', run: nextUnreviewed },
    {
      id: 'expand',
      label: 'Show what is under it',
      keys: 'ArrowRight',
      enabled: current?.expanded === false,
      run: () => setExpanded(current!.key, true),
    },
    { id: 'collapse', label: 'Hide it, or go up', keys: 'ArrowLeft', movement: true, run: closeOrGoUp },
  ])
  useSelectionCommands({
    current: change,
    selection,
    toggle: toggleSelected,
    selectAll: () => selectChanges(rows.flatMap((row) => row.change?.id ?? [])),
    clear: () => selectChanges([]),
  })
}
