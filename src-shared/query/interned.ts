import { getOrCreate } from '../base/collections'
import { forEachInSteps, type Steps } from '../base/steps'
import type { Decision } from '../model/review'
import { type Column, decidedColumn, fixedColumn } from './columns'
import type { Row, RowSet } from './rows'

/** A list of values for each row, with each value replaced by a number, so that filtering and counting compare no strings. */
export interface Interned {
  readonly names: readonly string[]
  /** Row `r` has the values `ids[starts[r]]` up to, and without, `ids[starts[r + 1]]`. */
  readonly starts: Uint32Array
  readonly ids: Uint32Array
}

/** Lists that no decision can alter. */
export function fixedLists(valuesOf: (row: Row) => readonly string[]): Column<Interned> {
  return fixedColumn(({ rows }) => intern(rows.length, (row) => valuesOf(rows[row]!)))
}

/** Lists that follow decisions. */
export function decidedLists(
  valuesOf: (row: Row, decision: Decision, set: RowSet) => readonly string[],
): Column<Interned> {
  return decidedColumn(function* (set, decisionAt, last) {
    const valuesAt = (row: number): readonly string[] => valuesOf(set.rows[row]!, decisionAt(row), set)
    if (!last) return yield* intern(set.rows.length, valuesAt)
    if (last.touched.every((row) => holds(last.column, row, valuesAt(row)))) return last.column
    const touched = new Set(last.touched)
    return yield* intern(set.rows.length, (row) => (touched.has(row) ? valuesAt(row) : null), last.column)
  })
}

function holds({ names, starts, ids }: Interned, row: number, values: readonly string[]): boolean {
  const start = starts[row]!
  return (
    starts[row + 1] === start + values.length &&
    values.every((value, at) => names[ids[start + at]!] === value)
  )
}

const NO_ROWS: Interned = { names: [], starts: new Uint32Array(1), ids: new Uint32Array(0) }

/** A row for which `valuesAt` answers null keeps its values from `last`. */
export function* intern(
  size: number,
  valuesAt: (row: number) => readonly string[] | null,
  last = NO_ROWS,
): Steps<Interned> {
  const idsByName = new Map<string, number>()
  const nextId = (): number => idsByName.size
  const idOf = (name: string): number => getOrCreate(idsByName, name, nextId)
  const newIds = new Array<number | undefined>(last.names.length)
  const newIdOf = (id: number): number => (newIds[id] ??= idOf(last.names[id]!))
  const starts = new Uint32Array(size + 1)
  const ids: number[] = []
  yield* forEachInSteps(size, (row) => {
    const values = valuesAt(row)
    if (values) for (const value of values) ids.push(idOf(value))
    else for (let at = last.starts[row]!; at < last.starts[row + 1]!; at++) ids.push(newIdOf(last.ids[at]!))
    starts[row + 1] = ids.length
  })
  return { names: [...idsByName.keys()], starts, ids: new Uint32Array(ids) }
}
