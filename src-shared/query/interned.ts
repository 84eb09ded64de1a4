import { memoize } from '../model/collections'

/** A column of lists with each value replaced by a number, so that a search compares no strings. */
export interface Interned {
  readonly names: readonly string[]
  /** Row `r` has the values `ids[starts[r]]` up to, and without, `ids[starts[r + 1]]`. */
  readonly starts: Uint32Array
  readonly ids: Uint32Array
}

export const intern = memoize((column: readonly (readonly string[])[]): Interned => {
  const idsByName = new Map<string, number>()
  const starts = new Uint32Array(column.length + 1)
  const ids: number[] = []
  column.forEach((values, row) => {
    for (const value of values) {
      let id = idsByName.get(value)
      if (id === undefined) idsByName.set(value, (id = idsByName.size))
      ids.push(id)
    }
    starts[row + 1] = ids.length
  })
  return { names: [...idsByName.keys()], starts, ids: Uint32Array.from(ids) }
})
