import { memoize } from '@shared/base/collections'
import type { Catalog } from '@shared/model/catalog'
import type { Line } from '@shared/query/listing'
import type { Sorting, SortKey } from '@shared/query/sort'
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
import { flushSync } from 'react-dom'
import { create } from 'zustand'
import { persist } from 'zustand/middleware'
import { useShallow } from 'zustand/shallow'
import { moveCursor, useChanges } from './changes-store'
import { COLUMNS, features, type Features } from './columns'
import { crowdedOut } from './fit-columns'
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

/** A column that fewer of the entries fill is nearly all blank. */
const LEAST_FILLED = 0.05

/** Until the user says otherwise, a column that would be blank or all alike leaves its room to the notes. */
const usefulColumns = memoize(({ projects, releases, entries }: Catalog): ColumnVisibilityState => {
  const isFilled = (list: 'groups' | 'authors' | 'refs'): boolean =>
    entries.filter((entry) => entry[list].length > 0).length > entries.length * LEAST_FILLED
  return {
    project: projects.length > 1,
    date: releases.some((release) => release.date !== null),
    groups: isFilled('groups'),
    authors: isFilled('authors'),
    references: isFilled('refs'),
  }
})

/** Its room is always set aside, so that no column comes and goes with the number of rows. */
const SCROLL_BAR = 12

/** The width that the columns share. */
const useRoom = create(() => ({ room: Infinity }))

/** The `ref` of the box that the table fills. An effect's observer would keep its render's catalog in memory. */
export function measureRoom(box: HTMLElement | null): () => void {
  const observer = new ResizeObserver(([entry]) =>
    // Left to its own time, React would paint the columns of the old width first.
    flushSync(() => useRoom.setState({ room: entry!.contentRect.width - SCROLL_BAR })),
  )
  if (box) observer.observe(box)
  return () => observer.disconnect()
}

/** The columns that would be shown in a wider table. */
export function useCrowdedOut(catalog: Catalog): readonly SortKey[] {
  const { columnVisibility: chosen, columnSizing } = useLayout()
  const sorting = useChanges((state) => state.sorting)
  const visibility = { ...usefulColumns(catalog), ...chosen }
  const columns = COLUMNS.filter(({ id }) => visibility[id!] ?? true).map(({ id, size }) => ({
    id: id as SortKey,
    size: columnSizing[id!] ?? size!,
    isChosen: id! in chosen || id! in columnSizing || sorting.some((each) => each.id === id),
  }))
  return useRoom(useShallow(({ room }) => crowdedOut(columns, room)))
}

/** Kept apart from the table's handlers, which outlive a render and would keep its whole catalog in memory. */
function useVisibility(catalog: Catalog): ColumnVisibilityState {
  const chosen = useLayout((layout) => layout.columnVisibility)
  const useful = usefulColumns(catalog)
  const crowded = useCrowdedOut(catalog)
  return useMemo(
    () => ({ ...useful, ...Object.fromEntries(crowded.map((id) => [id, false])), ...chosen }),
    [useful, crowded, chosen],
  )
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
