import type { Entry } from '../model/catalog'
import type { Change, Clustering } from '../model/change'
import { getOrCreate, memoize } from '../model/collections'
import type { Decision, Review } from '../model/review'
import { finish, mapInSteps, type Steps } from '../model/steps'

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

/** One value for each row. It answers the same array for as long as no value changes. */
export interface Column<T> {
  (set: RowSet, review: Review): readonly T[]
  readonly inSteps: (set: RowSet, review: Review) => Steps<readonly T[]>
}

function columnOf<T>(inSteps: Column<T>['inSteps']): Column<T> {
  return Object.assign((set: RowSet, review: Review) => finish(inSteps(set, review)), { inSteps })
}

/** Maps the rows once. Steps that were overtaken while they paused answer the array that came first. */
function* mapOnce<T>(
  made: WeakMap<RowSet, readonly T[]>,
  set: RowSet,
  valueOf: (row: Row) => T,
): Steps<readonly T[]> {
  const values = made.get(set) ?? (yield* mapInSteps(set.rows, valueOf))
  return getOrCreate(made, set, () => values)
}

/** A column that no decision can alter. */
export function fixedColumn<T>(valueOf: (row: Row) => T): Column<T> {
  const made = new WeakMap<RowSet, readonly T[]>()
  return columnOf((set) => mapOnce(made, set, valueOf))
}

const decisionsByReview = memoize<Review['decisionOf'], WeakMap<RowSet, readonly Decision[]>>(
  () => new WeakMap(),
)

/** A column that follows decisions. After one is made, only the rows that it touches are computed again. */
export function decidedColumn<T extends string | readonly string[]>(
  valueOf: (row: Row, decision: Decision, set: RowSet) => T,
): Column<T> {
  const latest = new WeakMap<RowSet, { decisions: readonly Decision[]; values: readonly T[] }>()
  return columnOf(function* (set, { decisionOf }) {
    const decisions = yield* mapOnce(decisionsByReview(decisionOf), set, (row) => decisionOf(row.change))
    const last = latest.get(set)
    if (last?.decisions === decisions) return last.values
    let changed = !last
    const values = yield* mapInSteps(set.rows, (row, index) => {
      const old = last?.values[index]
      if (old !== undefined && last?.decisions[index] === decisions[index]) return old
      const value = valueOf(row, decisions[index]!, set)
      changed ||= String(value) !== String(old)
      return value
    })
    const next = { decisions, values: changed || !last ? values : last.values }
    if (latest.get(set) === last) latest.set(set, next)
    return next.values
  })
}
