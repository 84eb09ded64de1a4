import { distinct } from '@shared/base/collections'
import { authorsOfRow } from '@shared/query/facets'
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
import type { ReactNode } from 'react'
import { KindLabel } from '../../base/controls/marks'
import { ListCell, NoteCell, ReferencesCell, type ShownLine, StatusCell, versionsOf } from './cells'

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
  groups: 'Groups',
  authors: 'Authors',
  references: 'References',
}

function column(
  id: SortKey,
  size: number,
  render: (line: ShownLine) => ReactNode,
): ColumnDef<Features, ShownLine> {
  return {
    id,
    size,
    minSize: Math.min(size, 60),
    header: COLUMN_LABELS[id],
    // Rows arrive sorted, but the table offers sorting only on a column that has a value.
    accessorFn: (line) => line.index,
    sortDescFirst: false,
    enableHiding: id !== 'note',
    cell: ({ row }) => render(row.original),
  }
}

/** The note's size is its least: it takes whatever width the others leave. */
export const COLUMNS = [
  column('status', 32, (line) => <StatusCell line={line} />),
  column('note', 330, (line) => <NoteCell line={line} />),
  column('kind', 98, (line) => <KindLabel kind={line.nested ? line.row.lead.kind : line.decision.kind} />),
  column('project', 140, ({ row }) => (
    <ListCell values={distinct(row.entries.map(({ release }) => release.project))} />
  )),
  column('versions', 104, (line) => <ListCell values={versionsOf(line)} />),
  column('groups', 96, (line) => (
    <ListCell values={line.whole ? line.decision.groups : line.row.lead.groups} />
  )),
  column('authors', 80, (line) => <ListCell values={authorsOfRow(line.row)} />),
  column('references', 92, (line) => <ReferencesCell line={line} />),
]
