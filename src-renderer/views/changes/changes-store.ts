import type { Entry } from '@shared/model/catalog'
import type { Unit } from '@shared/query/rows'
import type { Sorting } from '@shared/query/sort'
import { findEntry } from '@shared/triage/anchors'
import { onNavigate } from '../../state/navigation/navigation'
import { useTriage } from '../../state/triage/triage-store'
import { createViewStore } from '../../state/workspace/view-store'
import { useWorkspace } from '../../state/workspace/workspace-store'

/** Rows are named by an entry, which outlives a merge, a split and an edit of its file. */
export interface Cursor {
  readonly entry: Entry
  readonly nested: boolean
}

interface ChangesState {
  readonly source: string
  readonly unit: Unit
  /** Empty for the newest first. */
  readonly sorting: readonly Sorting[]
  readonly chart: boolean
  /** Null leaves the cursor on the first row, whichever that becomes. */
  readonly cursor: Cursor | null
  /** Counts the moves of the cursor that should scroll it into view. */
  readonly moves: number
  readonly selected: readonly Entry[]
  readonly expanded: readonly Entry[]
}

export const useChanges = createViewStore<ChangesState>(
  'changes',
  {
    source: '',
    unit: 'change',
    sorting: [],
    chart: true,
    cursor: null,
    moves: 0,
    selected: [],
    expanded: [],
  },
  {
    remember: ['source', 'unit', 'sorting', 'chart'],
    carry: ({ cursor, selected, expanded }, counterpart) => {
      const carried = (entries: readonly Entry[]): Entry[] =>
        entries.flatMap((entry) => counterpart(entry) ?? [])
      const entry = cursor && counterpart(cursor.entry)
      return {
        cursor: cursor && entry && { ...cursor, entry },
        selected: carried(selected),
        expanded: carried(expanded),
      }
    },
  },
)

export function moveCursor(cursor: Cursor | null, rest: Partial<ChangesState> = {}): void {
  useChanges.setState(({ moves }) => ({ cursor, moves: moves + 1, ...rest }))
}

/** The selection goes with the old filter, so that a key never acts on rows that it has hidden. */
export function filterChanges(source: string): void {
  moveCursor(useChanges.getState().cursor, { source, selected: [] })
}

onNavigate('changes', (place) => {
  if ('query' in place) moveCursor(null, { source: place.query, selected: [] })
  else moveCursor({ entry: place.entry, nested: false }, { source: '', selected: [] })
})

useTriage.subscribe(({ revisited }, last) => {
  const catalog = useWorkspace.getState().review?.catalog
  const entry = revisited && revisited !== last.revisited && catalog && findEntry(catalog, revisited.anchor)
  if (entry) moveCursor({ entry, nested: false })
})
