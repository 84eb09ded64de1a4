import type { Difference } from '@shared/compare/alignment'
import type { ComparisonChoice } from '@shared/compare/comparison'
import type { Grouping } from '@shared/compare/grouping'
import type { ComparisonRow } from '@shared/compare/outline'
import type { Change } from '@shared/model/change'
import { createViewStore } from '../../state/workspace/view-store'

export type Mode = 'upgrade' | 'names' | 'sideBySide'

type Align = 'auto' | 'start'

interface CompareState extends ComparisonChoice {
  readonly mode: Mode
  readonly grouping: Grouping
  /** Whether a pre-release's column also has the pre-releases before it. */
  readonly earlier: boolean
  readonly hidden: readonly Difference[]
  readonly query: string
  /** The folder of the user's own files. It is a new object for each search of it. */
  readonly usesFolder: { readonly name: string } | null
  /** The key of the current row. */
  readonly cursor: string | null
  /** Where to scroll the current row to. It is a new object for each move, so that even a move on the spot scrolls. */
  readonly reveal: { readonly align: Align }
  /** The ids of the changes that a triage key acts on, in place of the current one. */
  readonly selected: ReadonlySet<string>
  readonly expanded: ReadonlyMap<string, boolean>
}

export const useCompare = createViewStore<CompareState>(
  'compare',
  {
    project: null,
    from: null,
    to: null,
    mode: 'upgrade',
    grouping: 'kind',
    earlier: true,
    hidden: [],
    query: '',
    usesFolder: null,
    cursor: null,
    reveal: { align: 'auto' },
    selected: new Set(),
    expanded: new Map(),
  },
  { remember: ['project', 'from', 'to', 'mode', 'grouping', 'earlier', 'query'] },
)

/** Another comparison is read from its top. */
export function chooseComparison(choice: ComparisonChoice): void {
  useCompare.setState({ ...choice, cursor: null, selected: new Set() })
}

export function filterComparison(query: string): void {
  useCompare.setState({ query })
}

export function moveToRow(row: ComparisonRow | undefined, align: Align = 'auto'): void {
  if (row) useCompare.setState({ cursor: row.key, reveal: { align } })
}

export function selectChanges(ids: Iterable<string>): void {
  useCompare.setState({ selected: new Set(ids) })
}

export function toggleSelected({ id }: Change): void {
  const selected = new Set(useCompare.getState().selected)
  if (!selected.delete(id)) selected.add(id)
  selectChanges(selected)
}

export function setExpanded(key: string, open: boolean): void {
  useCompare.setState(({ expanded }) => ({ expanded: new Map(expanded).set(key, open) }))
}

export function toggleDifference(difference: Difference): void {
  useCompare.setState(({ hidden }) => ({
    hidden: hidden.includes(difference)
      ? hidden.filter((each) => each !== difference)
      : [...hidden, difference],
  }))
}
