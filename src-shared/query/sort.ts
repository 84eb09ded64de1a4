import { finish, type Steps } from '../base/steps'
import type { Review } from '../model/review'
import { fileRanking, type Ranking, RANKINGS } from './rankings'
import type { RowSet, Unit } from './rows'
import { foundRow, lastMatchOf, type Search } from './search'

export interface Sorting {
  readonly id: SortKey
  readonly desc: boolean
}

export type SortKey = keyof typeof RANKINGS

export const SORT_KEYS = Object.keys(RANKINGS) as SortKey[]

/** Does a column's one-time work now, so that the first click on its header need not. */
export function* prepareSort(review: Review, unit: Unit, key: SortKey): Steps {
  yield* RANKINGS[key](review, unit)
  yield
  fileRanking(review.clustering)
}

interface RankedSorting extends Sorting {
  readonly ranking: Ranking
}

/** An order, with all that it follows from. */
interface Sorted {
  readonly failures: Search['failures']
  readonly keys: readonly RankedSorting[]
  readonly order: Uint32Array
}

/** Most decisions move no row, so the last order of a set usually still holds. */
const lastSorted = new WeakMap<RowSet, Sorted>()

/**
 * The places of the rows that were found, in order. Rows without a value come last in either direction, and rows
 * that tie stand as their last matches do in the files.
 */
export function sortRows(result: Search, sorting: readonly Sorting[]): Uint32Array {
  const { set, review, failures } = result
  const keys = sorting.map((key) => ({ ...key, ranking: finish(RANKINGS[key.id](review, set.unit)) }))
  const last = lastSorted.get(set)
  if (last && stillHolds(last, failures, keys)) return last.order
  const order = sortBy(result, keys)
  lastSorted.set(set, { failures, keys, order })
  return order
}

function stillHolds(last: Sorted, failures: Search['failures'], keys: readonly RankedSorting[]): boolean {
  const isSame = ({ ranking, desc }: RankedSorting, at: number): boolean =>
    ranking === last.keys[at]!.ranking && desc === last.keys[at]!.desc
  if (keys.length !== last.keys.length || !keys.every(isSame)) return false
  for (let place = 0; place < failures.length; place++)
    if (failures[place] !== last.failures[place]) return false
  return true
}

function sortBy(result: Search, keys: readonly RankedSorting[]): Uint32Array {
  const { set, review } = result
  const lastMatches = new Int32Array(set.rows.length)
  const found = new Uint32Array(set.rows.length)
  let total = 0
  for (let row = 0; row < set.rows.length; row++) {
    lastMatches[row] = lastMatchOf(result, row)
    if (lastMatches[row]! >= 0) found[total++] = row
  }
  const sortByLastMatch = (rows: Uint32Array, { rankAt, size }: Ranking, desc: boolean): Uint32Array =>
    countingSort(rows, (row) => rankAt(lastMatches[row]!), size, desc)
  return keys.reduceRight<Uint32Array>(
    (rows, { id, desc, ranking }) => {
      if (id === 'versions') return sortByLastMatch(rows, ranking, desc)
      return countingSort(rows, (row) => rankAsShown(result, row, ranking), ranking.size, desc)
    },
    sortByLastMatch(found.subarray(0, total), fileRanking(review.clustering), false),
  )
}

/** A cell starts with the value of the row's lead, or where that has none, of the first match that has one. */
function rankAsShown(result: Search, row: number, { rankAt, size }: Ranking): number {
  const { set, failures } = result
  const [start, end] = [set.starts[row]!, set.starts[row + 1]!]
  if (end - start === 1) return rankAt(start)
  const { entries, lead } = set.rows[row]!
  let shown = start + entries.indexOf(lead)
  if (failures[shown] !== 0) shown = start + entries.indexOf(foundRow(result, row).lead)
  for (let place = start; place < end && rankAt(shown) === size; place++)
    if (failures[place] === 0) shown = place
  return rankAt(shown)
}

/** Stable, so sorting by the last key first and the first key last sorts by all of them. */
function countingSort(
  rows: Uint32Array,
  rankOf: (row: number) => number,
  size: number,
  descending: boolean,
): Uint32Array {
  const slots = new Uint32Array(rows.length)
  const starts = new Uint32Array(size + 2)
  for (let at = 0; at < rows.length; at++) {
    const rank = rankOf(rows[at]!)
    slots[at] = descending && rank < size ? size - 1 - rank : rank
    starts[slots[at]! + 1]!++
  }
  for (let slot = 1; slot < starts.length; slot++) starts[slot]! += starts[slot - 1]!
  const sorted = new Uint32Array(rows.length)
  for (let at = 0; at < rows.length; at++) sorted[starts[slots[at]!]!++] = rows[at]!
  return sorted
}
