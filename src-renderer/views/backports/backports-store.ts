import type { MatrixRow } from '@shared/backports/matrix/matrix'
import type { Change } from '@shared/model/change'
import { createViewStore } from '../../state/workspace/view-store'

export type RowsShown = 'all' | 'missing'

interface BackportsState {
  readonly query: string
  readonly listing: RowsShown
  /** The current row's id, and its branch's name once one has been pointed at. It is a new object for each move. */
  readonly cursor: { readonly row: string; readonly branch: string | null } | null
  /** The ids of the changes that a triage key acts on, in place of the current one. */
  readonly selected: ReadonlySet<string>
}

export const useBackports = createViewStore<BackportsState>(
  'backports',
  { query: '', listing: 'all', cursor: null, selected: new Set() },
  { remember: ['query', 'listing'] },
)

export function filterMatrix(query: string): void {
  useBackports.setState({ query })
}

/** Without a branch, the row's gravest cell is the current one. */
export function moveTo(row: MatrixRow | undefined, branch: string | null = null): void {
  if (row) useBackports.setState({ cursor: { row: row.id, branch } })
}

export function selectInMatrix(ids: Iterable<string>): void {
  useBackports.setState({ selected: new Set(ids) })
}

export function toggleInMatrix({ id }: Change): void {
  const { selected } = useBackports.getState()
  selectInMatrix(selected.has(id) ? [...selected].filter((each) => each !== id) : [...selected, id])
}
