import { memoize } from '../base/collections'
import { leadEntryOf } from '../duplicates/clustering/change-of-entries'
import { isPlaceholder } from '../duplicates/wording/placeholder'
import type { Entry } from '../model/catalog'
import type { Change, Clustering } from '../model/change'
import type { Review } from '../model/review'

/** A change with all its entries, or with some of them. */
export interface Row {
  readonly change: Change
  readonly entries: readonly Entry[]
  /** The entry that the row reads as. */
  readonly lead: Entry
}

export type Unit = 'change' | 'entry'

/** What is searched and sorted. Results name rows by their place in `rows`. */
export interface RowSet {
  readonly unit: Unit
  readonly clustering: Clustering
  readonly rows: readonly Row[]
  /** The entries of row `r` are the rows `starts[r]` up to, and without, `starts[r + 1]` of the set by entry. */
  readonly starts: Uint32Array
}

export function wholeRow(change: Change): Row {
  return { change, entries: change.entries, lead: change.lead }
}

export function entryRow(change: Change, entry: Entry): Row {
  return { change, entries: [entry], lead: entry }
}

const lastNarrowed = new WeakMap<Row, Row>()

/** A row with only these of its entries. It stays the same object while they do, so that views and drafts can skip it. */
export function narrowRow(row: Row, entries: readonly Entry[]): Row {
  if (entries.length === row.entries.length) return row
  const last = lastNarrowed.get(row)
  if (last?.entries.length === entries.length && entries.every((entry, at) => entry === last.entries[at]))
    return last
  const lead = entries.includes(row.lead) ? row.lead : leadEntryOf(entries, ({ text }) => isPlaceholder(text))
  const narrowed = { change: row.change, entries, lead }
  lastNarrowed.set(row, narrowed)
  return narrowed
}

/** A row's entries with its lead first, which is the order of their groups, authors and references. */
export function leadFirst({ entries, lead }: Row): readonly Entry[] {
  return entries[0] === lead ? entries : [lead, ...entries.filter((entry) => entry !== lead)]
}

function setOf(unit: Unit, clustering: Clustering, rows: readonly Row[]): RowSet {
  const starts = new Uint32Array(rows.length + 1)
  rows.forEach(({ entries }, row) => (starts[row + 1] = starts[row]! + entries.length))
  return { unit, clustering, rows, starts }
}

const byChange = memoize((clustering: Clustering) =>
  setOf('change', clustering, clustering.changes.map(wholeRow)),
)

const byEntry = memoize((clustering: Clustering) => {
  const rows: Row[] = []
  for (const row of byChange(clustering).rows) {
    if (row.entries.length === 1) rows.push(row)
    else for (const entry of row.entries) rows.push(entryRow(row.change, entry))
  }
  return setOf('entry', clustering, rows)
})

/** With the unit `change`, a row's place is its change's index. */
export function rowSetOf({ clustering }: Pick<Review, 'clustering'>, unit: Unit): RowSet {
  return (unit === 'change' ? byChange : byEntry)(clustering)
}

/** The places of the rows that belong to the change at this index. */
export function placesOfChange(set: RowSet, index: number): number[] {
  if (set.unit === 'change') return [index]
  const { starts } = byChange(set.clustering)
  return Array.from({ length: starts[index + 1]! - starts[index]! }, (_, at) => starts[index]! + at)
}
