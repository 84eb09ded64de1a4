import { buildOnce, finish, mapInSteps, type Steps } from '../base/steps'
import type { Decision, Review } from '../model/review'
import { placesOfChange, type Row, type RowSet } from './rows'

/** Something known of every row. It answers the same object for as long as no row's value changes. */
export interface Column<T> {
  (set: RowSet, review: Review): T
  readonly inSteps: (set: RowSet, review: Review) => Steps<T>
}

function columnOf<T>(inSteps: Column<T>['inSteps']): Column<T> {
  return Object.assign((set: RowSet, review: Review) => finish(inSteps(set, review)), { inSteps })
}

/** A column that no decision can alter. */
export function fixedColumn<T>(build: (set: RowSet) => Steps<T>): Column<T> {
  const built = new WeakMap<RowSet, T>()
  return columnOf((set) => buildOnce(built, set, build))
}

/** A column as it was, and the rows whose decisions are new since. */
interface Earlier<T> {
  readonly column: T
  readonly touched: readonly number[]
}

/** The decision on each change, by its index. */
const decisionsByReview = new WeakMap<Review['decisionOf'], readonly Decision[]>()

/** A column that follows decisions. After one is made, only the rows that it touches need be computed again. */
export function decidedColumn<T>(
  build: (set: RowSet, decisionAt: (row: number) => Decision, earlier: Earlier<T> | undefined) => Steps<T>,
): Column<T> {
  const latest = new WeakMap<RowSet, { decisions: readonly Decision[]; column: T }>()
  return columnOf(function* (set, { decisionOf }) {
    const decisions = yield* buildOnce(decisionsByReview, decisionOf, () =>
      mapInSteps(set.clustering.changes, decisionOf),
    )
    const last = latest.get(set)
    if (last?.decisions === decisions) return last.column
    const earlier = last && {
      column: last.column,
      touched: differences(last.decisions, decisions).flatMap((index) => placesOfChange(set, index)),
    }
    const column = yield* build(set, (row) => decisions[set.rows[row]!.change.index]!, earlier)
    if (latest.get(set) === last) latest.set(set, { decisions, column })
    return column
  })
}

function differences<T>(before: readonly T[], after: readonly T[]): number[] {
  const places: number[] = []
  for (let place = 0; place < after.length; place++) if (before[place] !== after[place]) places.push(place)
  return places
}

export function fixedTexts(textOf: (row: Row) => string): Column<readonly string[]> {
  return fixedColumn(({ rows }) => mapInSteps(rows, textOf))
}

export function decidedTexts(
  textOf: (row: Row, decision: Decision, set: RowSet) => string,
): Column<readonly string[]> {
  return decidedColumn(function* (set, decisionAt, earlier) {
    const textAt = (row: number): string => textOf(set.rows[row]!, decisionAt(row), set)
    if (!earlier) return yield* mapInSteps(set.rows, (_, row) => textAt(row))
    const { column, touched } = earlier
    const texts = yield* mapInSteps(touched, textAt)
    if (touched.every((row, at) => column[row] === texts[at])) return column
    const next = column.slice()
    touched.forEach((row, at) => (next[row] = texts[at]!))
    return next
  })
}
