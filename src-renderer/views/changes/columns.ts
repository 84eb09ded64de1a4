import type { Line } from '@shared/query/listing'
import type { SortKey } from '@shared/query/sort'
import {
  type ColumnDef,
  columnOrderingFeature,
  columnResizingFeature,
  columnSizingFeature,
  columnVisibilityFeature,
  rowSortingFeature,
  tableFeatures,
} from '@tanstack/react-table'

export const features = tableFeatures({
  columnOrderingFeature,
  columnResizingFeature,
  columnSizingFeature,
  columnVisibilityFeature,
  rowSortingFeature,
})

export type Features = typeof features

export const COLUMN_LABELS: Readonly<Record<SortKey, string>> = {
  status: 'Status',
  note: 'Note',
  kind: 'Kind',
  project: 'Project',
  versions: 'Versions',
  date: 'Date',
  groups: 'Groups',
  authors: 'Authors',
  references: 'References',
}

function column(id: SortKey, size: number): ColumnDef<Features, Line> {
  return {
    id,
    size,
    minSize: Math.min(size, 60),
    // The table is given no rows, but offers sorting only on a column that has a value.
    accessorFn: () => null,
    sortDescFirst: id === 'date',
    enableHiding: id !== 'note',
  }
}

/** The note's size is its least: it takes whatever width the others leave. */
export const COLUMNS = [
  column('status', 32),
  column('note', 280),
  column('kind', 98),
  column('project', 128),
  column('versions', 104),
  column('date', 82),
  column('groups', 96),
  column('authors', 80),
  column('references', 92),
]
