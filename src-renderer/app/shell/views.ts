import type { MenuCommandId } from '@shared/menu'
import type { Review } from '@shared/model/review'
import { Combine, FileText, GitBranch, GitCompareArrows, List, type LucideIcon } from 'lucide-react'
import { type ComponentType, lazy } from 'react'
import type { ViewProps } from '../../state/navigation/navigation'
import type { ViewId } from '../../state/preferences/preferences'
import { ChangesView } from '../../views/changes/ChangesView'

interface View {
  readonly id: ViewId
  readonly command: MenuCommandId
  readonly icon: LucideIcon
  readonly Component: ComponentType<ViewProps>
  /** How much waits there, shown on its tab. */
  readonly waiting?: (review: Review) => number
}

/** In the order of their tabs. All but the first are `lazy`, to keep their code out of the launch. */
export const VIEWS: readonly [View, ...View[]] = [
  { id: 'changes', command: 'showChanges', icon: List, Component: ChangesView },
  {
    id: 'duplicates',
    command: 'showDuplicates',
    icon: Combine,
    Component: lazy(() => import('../../views/duplicates/DuplicatesView')),
    waiting: (review) => review.clustering.suggestions.length,
  },
  {
    id: 'compare',
    command: 'showCompare',
    icon: GitCompareArrows,
    Component: lazy(() => import('../../views/compare/CompareView')),
  },
  {
    id: 'notes',
    command: 'showNotes',
    icon: FileText,
    Component: lazy(() => import('../../views/notes/NotesView')),
  },
  {
    id: 'backports',
    command: 'showBackports',
    icon: GitBranch,
    Component: lazy(() => import('../../views/backports/BackportsView')),
  },
]
