import { FINDINGS } from '@shared/backports/matrix/matrix'
import { useCommands } from '../../base/commands/commands'
import { rowMovement } from '../../base/commands/row-movement'
import { notify } from '../../base/notices/notices'
import { useIsEditingInDetail } from '../../parts/detail/detail-store'
import { useSelectionCommands } from '../../parts/selection/use-selection-commands'
import { useTriageCommands } from '../../parts/selection/use-triage-commands'
import { currentReview } from '../../state/workspace/workspace-store'
import { moveTo, selectInMatrix, toggleInMatrix } from './backports-store'
import { canMark, canPick, copyPick, exportMatrix, toggleMark } from './cell-actions'
import type { MatrixModel } from './use-matrix'

/** The keys of the table, and those of a cell. */
export function useMatrixCommands(
  { branches, rows, place, row, cell, selection: chosen, isStale }: MatrixModel,
  rowsPerPage: number,
): void {
  const [current, selection] = isStale ? [null, []] : [row?.change ?? null, chosen]
  const advance = (): void => (selection.length > 0 ? selectInMatrix([]) : moveTo(rows[place + 1] ?? row))
  useTriageCommands({ current, selection, advance })
  useSelectionCommands({
    current,
    selection,
    toggle: toggleInMatrix,
    selectAll: () => selectInMatrix(rows.flatMap(({ trail }) => trail.changes.map(({ id }) => id))),
    clear: () => selectInMatrix([]),
  })

  const nextUnreviewed = (): void => {
    const { decisionOf } = currentReview()
    const next = rows
      .slice(place + 1)
      .find(({ change }) => change && decisionOf(change).status === 'unreviewed')
    if (next) moveTo(next)
    else notify('No unreviewed change below this one.')
  }
  const sideways = (step: number) => (): void => {
    const branch = cell && branches[branches.indexOf(cell.branch) + step]
    if (branch) moveTo(row, branch.name)
  }
  useCommands('Move', [
    ...rowMovement({ cursor: place, size: rows.length, rowsPerPage, moveTo: (index) => moveTo(rows[index]) }),
    { id: 'nextUnreviewed', label: 'Next unreviewed', keys: 'n', enabled: !isStale, run: nextUnreviewed },
    { id: 'nextBranch', label: 'Next branch', keys: 'ArrowRight', movement: true, run: sideways(1) },
    { id: 'previousBranch', label: 'Previous branch', keys: 'ArrowLeft', movement: true, run: sideways(-1) },
  ])

  const isEditing = useIsEditingInDetail()
  // A row that was marked keeps its place in the window, but not in a file.
  const exportAs = (extension: 'md' | 'csv') => (): Promise<void> =>
    exportMatrix(
      { branches, rows: FINDINGS.flatMap((finding) => rows.filter((each) => each.finding === finding)) },
      extension,
    )
  useCommands('Backports', [
    {
      id: 'markCell',
      label: 'Not applicable on this branch, or not',
      keys: 'i',
      enabled: !isEditing && !isStale && !!cell && canMark(cell),
      run: () => toggleMark(row!, cell!),
    },
    {
      id: 'copyPick',
      label: 'Copy the cherry-pick command',
      keys: 'p',
      enabled: !isEditing && !!row && !!cell && canPick(row, cell),
      run: () => copyPick(row!, cell!),
    },
    {
      id: 'exportMarkdown',
      label: 'Export the matrix as Markdown…',
      enabled: rows.length > 0,
      run: exportAs('md'),
    },
    { id: 'exportCsv', label: 'Export the matrix as CSV…', enabled: rows.length > 0, run: exportAs('csv') },
  ])
}
