import { memoize } from '@shared/base/collections'
import type { Catalog } from '@shared/model/catalog'
import type { Line } from '@shared/query/listing'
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
import { moveCursor, useChanges } from './changes-store'
import { COLUMNS, features, type Features } from './columns'
import { NEWEST_FIRST } from './use-table-model'

export type ChangeTable = ReactTable<Features, Line>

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
const usefulColumns = memoize(({ projects, releases, entries }: Catalog): ColumnVisibilityState => ({
  project: projects.length > 1,
  date: releases.some((release) => release.date !== null),
  groups: entries.some((entry) => entry.groups.length > 0),
  authors: entries.some((entry) => entry.authors.length > 0),
  references: entries.some((entry) => entry.refs.length > 0),
}))

/** Kept apart from the table's handlers, which outlive a render and would keep its whole catalog in memory. */
function useVisibility(catalog: Catalog): ColumnVisibilityState {
  const chosen = useLayout((layout) => layout.columnVisibility)
  const useful = usefulColumns(catalog)
  return useMemo(() => ({ ...useful, ...chosen }), [useful, chosen])
}

const NO_LINES: Line[] = []

/** TanStack Table owns the columns and the sort state. It is given no rows, since it builds objects for every cell. */
export function useChangeTable(catalog: Catalog): ChangeTable {
  const { columnOrder, columnSizing } = useLayout()
  const stored = useChanges((state) => state.sorting)
  const sorting = useMemo(() => [...(stored.length > 0 ? stored : NEWEST_FIRST)], [stored])
  const columnVisibility = useVisibility(catalog)
  return useTable({
    features,
    columns: COLUMNS,
    data: NO_LINES,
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
