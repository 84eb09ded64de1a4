import type { SortKey } from '@shared/query/sort'

/** The first goes first. The detail pane says all of these for the current row. */
const GIVING_WAY: readonly SortKey[] = ['authors', 'groups', 'date', 'references', 'kind']

export interface ShownColumn {
  readonly id: SortKey
  readonly size: number
  /** True when the user has shown it, sized it or sorted by it. */
  readonly isChosen: boolean
}

/** The columns to leave out so that the others fit in `room` pixels, or come as near to that as they can. */
export function crowdedOut(columns: readonly ShownColumn[], room: number): SortKey[] {
  let excess = columns.reduce((total, { size }) => total + size, 0) - room
  return GIVING_WAY.filter((id) => {
    const column = columns.find((each) => each.id === id)
    if (!column || column.isChosen || excess <= 0) return false
    excess -= column.size
    return true
  })
}
