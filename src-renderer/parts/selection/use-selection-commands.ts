import type { Change } from '@shared/model/change'
import { useCommands } from '../../base/commands/commands'
import { mergeChanges } from '../decisions/change-actions'

interface SelectionTarget {
  readonly current: Change | null
  readonly selection: readonly Change[]
  readonly toggle: (change: Change) => void
  readonly selectAll: () => void
  readonly clear: () => void
}

/** The keys that select changes in a list, and merge them. */
export function useSelectionCommands({
  current,
  selection,
  toggle,
  selectAll,
  clear,
}: SelectionTarget): void {
  const merge = (): void => {
    clear()
    mergeChanges(selection)
  }
  useCommands('Select', [
    {
      id: 'select',
      label: 'Select this change, or not',
      keys: ['x', 'Space'],
      run: () => current && toggle(current),
    },
    { id: 'selectAll', label: 'Select all that are listed', keys: '$mod+a', run: selectAll },
    { id: 'merge', label: 'Merge the selection', keys: 'm', enabled: selection.length > 1, run: merge },
    {
      id: 'selectNone',
      label: 'Clear the selection',
      keys: 'Escape',
      enabled: selection.length > 0,
      run: clear,
    },
  ])
}
