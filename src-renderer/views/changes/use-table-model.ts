import type { Entry } from '@shared/model/catalog'
import type { Change } from '@shared/model/change'
import { type Line, type Listing, listRows } from '@shared/query/listing'
import { type Row, wholeRow } from '@shared/query/rows'
import { foundRow, isFound, type Search } from '@shared/query/search'
import { type Sorting, sortRows } from '@shared/query/sort'
import { useMemo, useState } from 'react'
import { moveCursor, useChanges } from './changes-store'

export const NEWEST_FIRST: readonly Sorting[] = [{ id: 'versions', desc: true }]

/** The table's lines, and where the user stands in them. */
export interface TableModel {
  readonly listing: Listing
  /** How many rows were found. */
  readonly found: number
  readonly cursor: number
  readonly current: Line | undefined
  /** A change as its line shows it. */
  readonly rowOf: (change: Change) => Row
  readonly selected: ReadonlySet<Change>
  readonly expanded: ReadonlySet<Change>
}

export function useTableModel(result: Search): TableModel {
  const { sorting, cursor: place, ...state } = useChanges()
  const selected = useChangesOf(result, state.selected)
  const expanded = useChangesOf(result, state.expanded)
  const order = useMemo(() => sortRows(result, [...sorting, ...NEWEST_FIRST]), [result, sorting])
  const listing = useMemo(() => listRows(result, order, expanded), [result, order, expanded])
  const index = useMemo(() => (place ? listing.indexOf(place.entry, place.nested) : -1), [listing, place])

  // When the cursor's row leaves the list without a move (it was edited away, or no longer matches),
  // the row that takes its place gets the cursor.
  const [last, setLast] = useState({ cursor: 0, moves: state.moves })
  const fallback = last.moves === state.moves ? Math.max(0, Math.min(last.cursor, listing.size - 1)) : 0
  const cursor = index < 0 ? fallback : index
  if (cursor !== last.cursor || state.moves !== last.moves) setLast({ cursor, moves: state.moves })

  const current = listing.lineAt(cursor)
  const rowOf = (change: Change): Row => {
    if (current?.row.change === change) return current.row
    return result.set.unit === 'change' && isFound(result, change)
      ? foundRow(result, change.index)
      : wholeRow(change)
  }
  return { listing, found: order.length, cursor, current, rowOf, selected, expanded }
}

function useChangesOf({ set: { clustering } }: Search, entries: readonly Entry[]): ReadonlySet<Change> {
  return useMemo(() => new Set(entries.map(clustering.changeOf)), [clustering, entries])
}

export function moveToLine({ listing }: TableModel, index: number): void {
  const line = listing.lineAt(Math.max(0, Math.min(index, listing.size - 1)))
  if (line) moveCursor({ entry: line.row.lead, nested: line.nested })
}

/** Adds the lines from one index to another, both included, to the selection. */
export function selectRange({ listing, selected }: TableModel, from: number, to: number): void {
  const changes = new Set(selected)
  for (let index = Math.min(from, to); index <= Math.max(from, to); index++) {
    const line = listing.lineAt(index)
    if (line) changes.add(line.row.change)
  }
  useChanges.setState({ selected: Array.from(changes, (change) => change.lead) })
}

export function toggle(model: TableModel, field: 'selected' | 'expanded', change: Change): void {
  const changes = new Set(model[field])
  if (!changes.delete(change)) changes.add(change)
  useChanges.setState({ [field]: Array.from(changes, (each) => each.lead) })
}
