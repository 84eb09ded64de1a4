import { memoize } from '../base/collections'
import type { Entry } from '../model/catalog'
import type { Change, Clustering } from '../model/change'
import type { Review } from '../model/review'

/** A change with all its entries, or with just one of them. */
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
}

export function entryRow(change: Change, entry: Entry): Row {
  return { change, entries: [entry], lead: entry }
}

const ROW_SETS = {
  change: memoize((clustering: Clustering): RowSet => ({
    unit: 'change',
    clustering,
    rows: clustering.changes.map((change) => ({ change, entries: change.entries, lead: change.lead })),
  })),
  entry: memoize((clustering: Clustering): RowSet => ({
    unit: 'entry',
    clustering,
    rows: clustering.changes.flatMap((change) => change.entries.map((entry) => entryRow(change, entry))),
  })),
}

/** With the unit `change`, a row's place is its change's index. */
export function rowSetOf(review: Review, unit: Unit): RowSet {
  return ROW_SETS[unit](review.clustering)
}
