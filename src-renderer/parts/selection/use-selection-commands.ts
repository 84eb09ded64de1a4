import type { Change } from '@shared/model/change'
import { useCommands } from '../../base/commands/commands'
import { mergeChanges } from '../decisions/change-actions'

interface SelectionTarget {
  readonly current: Change | null
  readonly selection: readonly Change[]
  /** The ids of the changes that are listed. */
  readonly listed: () => readonly string[]
  readonly toggle: (change: Change) => void
  /** Makes the changes with these ids the selection. */
  readonly select: (ids: readonly string[]) => void
}

/** The keys that select changes in a list, and merge them. */
export function useSelectionCommands({ current, selection, listed, toggle, select }: SelectionTarget): void {
  const merge = (): void => {
    select([])
    mergeChanges(selection)
  }
  useCommands('Select', [
    {
      id: 'select',
      label: 'Select this change, or not',
      keys: ['x', 'Space'],
      run: () => current && toggle(current),
    },
    { id: 'selectAll', label: 'Select all that are listed', keys: '$mod+a', run: () => select(listed()) },
    { id: 'merge', label: 'Merge the selection', keys: 'm', enabled: selection.length > 1, run: merge },
    {
      id: 'selectNone',
      label: 'Clear the selection',
      keys: 'Escape',
      enabled: selection.length > 0,
      run: () => select([]),
    },
  ])
}
