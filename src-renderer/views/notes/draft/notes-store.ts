import type { Entry } from '@shared/model/catalog'
import { onNavigate } from '../../../state/navigation/navigation'
import { createViewStore } from '../../../state/workspace/view-store'

type Tab = 'outline' | 'coverage' | 'lint' | 'settings'

/** A change, by one of its entries so that it can be found again when the files change, or another row by its key. */
export type Selection = Entry | string | null

interface NotesState {
  readonly draft: string | null
  /** True while the user chooses the scope of another draft. */
  readonly starting: boolean
  readonly tab: Tab
  readonly selected: Selection
  /** True while the selected note's wording is being edited. */
  readonly editing: boolean
  readonly showsAbsent: boolean
  readonly preview: 'rendered' | 'source'
  /** The last write into the folder, while it can be taken back. */
  readonly written: { readonly draft: string; readonly files: string } | null
}

export const useNotes = createViewStore<NotesState>(
  'notes',
  {
    draft: null,
    starting: false,
    tab: 'outline',
    selected: null,
    editing: false,
    showsAbsent: false,
    preview: 'rendered',
    written: null,
  },
  {
    remember: ['draft', 'preview'],
    carry: ({ selected }, counterpart) =>
      selected && typeof selected === 'object' ? { selected: counterpart(selected) } : {},
  },
)

export function showDraft(draft: string | null, tab: Tab = 'outline'): void {
  useNotes.setState({ draft, starting: false, tab, selected: null, editing: false })
}

export function select(selected: Selection, editing = false): void {
  useNotes.setState({ selected, editing })
}

onNavigate('notes', ({ draft, fromGit }) => showDraft(draft, fromGit ? 'coverage' : 'outline'))
