import { memoize } from '@shared/base/collections'
import type { Catalog } from '@shared/model/catalog'
import type { Sorting } from '@shared/query/sort'
import {
  type ColumnOrderState,
  type ColumnSizingState,
  type ColumnVisibilityState,
  functionalUpdate,
  type ReactTable,
  type Updater,
  useTable,
} from '@tanstack/react-table'
import { useMemo } from 'react'
import { create } from 'zustand'
import { persist } from 'zustand/middleware'
import type { ShownLine } from './cells'
import { moveCursor, useChanges } from './changes-store'
import { COLUMNS, features, type Features } from './columns'
import { NEWEST_FIRST } from './use-table-model'

export type ChangeTable = ReactTable<Features, ShownLine>

interface ColumnLayout {
  readonly columnOrder: ColumnOrderState
  readonly columnSizing: ColumnSizingState
  readonly columnVisibility: ColumnVisibilityState
}

const useLayout = create<ColumnLayout>()(
  persist((): ColumnLayout => ({ columnOrder: [], columnSizing: {}, columnVisibility: {} }), {
    name: 'columns',
  }),
)

export function resetColumns(): void {
  useLayout.setState(useLayout.getInitialState())
}

function updaterOf<Field extends keyof ColumnLayout>(
  field: Field,
): (update: Updater<ColumnLayout[Field]>) => void {
  return (update) => useLayout.setState((layout) => ({ [field]: functionalUpdate(update, layout[field]) }))
}

/** Until the user says otherwise, a column that would be blank or all alike leaves its room to the notes. */
const usefulColumns = memoize(({ projects, entries }: Catalog): ColumnVisibilityState => ({
  project: projects.length > 1,
  groups: entries.some((entry) => entry.groups.length > 0),
  authors: entries.some((entry) => entry.authors.length > 0),
  references: entries.some((entry) => entry.refs.length > 0),
}))

/**
 * TanStack Table owns the columns and the sort state, and is given only the rows in view: it builds an
 * object for each row that it has, which is too much for hundreds of thousands.
 */
export function useChangeTable(catalog: Catalog, data: ShownLine[]): ChangeTable {
  const { columnOrder, columnSizing, columnVisibility: chosen } = useLayout()
  const stored = useChanges((state) => state.sorting)
  const sorting = useMemo(() => [...(stored.length > 0 ? stored : NEWEST_FIRST)], [stored])
  const columnVisibility = useMemo(() => ({ ...usefulColumns(catalog), ...chosen }), [catalog, chosen])
  return useTable({
    features,
    columns: COLUMNS,
    data,
    manualSorting: true,
    enableSortingRemoval: false,
    columnResizeMode: 'onChange',
    state: { sorting, columnOrder, columnSizing, columnVisibility },
    onSortingChange: (update) =>
      moveCursor(null, { sorting: functionalUpdate(update, sorting) as Sorting[] }),
    onColumnOrderChange: updaterOf('columnOrder'),
    onColumnSizingChange: updaterOf('columnSizing'),
    onColumnVisibilityChange: updaterOf('columnVisibility'),
  })
}

export function moveColumn(table: ChangeTable, id: string, index: number): void {
  const others = table.getAllLeafColumns().flatMap((column) => (column.id === id ? [] : [column.id]))
  table.setColumnOrder(others.toSpliced(index, 0, id))
}
