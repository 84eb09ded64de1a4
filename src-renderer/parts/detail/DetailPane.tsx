import type { Entry } from '@shared/model/catalog'
import type { Change } from '@shared/model/change'
import type { Review } from '@shared/model/review'
import { lazy, type ReactElement, type ReactNode, Suspense } from 'react'
import { useDetail } from './detail-store'

// It brings the Markdown renderer, which the first rows need not wait for.
const ChangeDetail = lazy(() => import('./ChangeDetail'))

interface DetailPaneProps {
  readonly review: Review
  readonly change: Change | null
  /** The entry that the list shows it as. Without one, it reads as its lead. */
  readonly entry?: Entry
  /** What the view has to say of the change, shown under its note. */
  readonly children?: ReactNode
}

/** One change in full. Its buttons run the commands of `useTriageCommands`, which the view must offer. */
export function DetailPane({ children, entry, ...current }: DetailPaneProps): ReactElement {
  // An open editor keeps its change, wherever the files or the list's cursor go meanwhile.
  const { review, change } = useDetail((state) => state.editor) ?? current
  return (
    <aside className="pane" aria-label="Detail">
      {change ? (
        <Suspense>
          <ChangeDetail
            review={review}
            change={change}
            entry={entry && change.entries.includes(entry) ? entry : change.lead}
          >
            {children}
          </ChangeDetail>
        </Suspense>
      ) : (
        <p className="empty-state muted">Select a change to see it in full.</p>
      )}
    </aside>
  )
}
