import { lazy, type ReactElement, Suspense, useRef } from 'react'
import { Markdown } from '../../base/controls/Markdown'
import type { EntryProps } from './ChangeDetail'
import { editInDetail } from './detail-store'
import { askForNames, useNamesAsked } from './use-names-asked'

const NameLinks = lazy(() => import('./NameLinks'))

/** A change's note, in which each name links to its timeline. The links wait until the cursor `isSettled` on it. */
export function LinkedNote({
  review,
  change,
  entry,
  isSettled,
}: EntryProps & { readonly isSettled: boolean }): ReactElement {
  const note = useRef<HTMLDivElement>(null)
  const source = review.decisionOf(change).wording ?? entry.markdown
  const isAsked = useNamesAsked()
  return (
    <>
      <div
        ref={note}
        className="detail-note"
        onPointerEnter={askForNames}
        onDoubleClick={() => editInDetail(change, 'wording')}
      >
        <Markdown source={source} />
      </div>
      {isAsked && isSettled && (
        <Suspense>
          <NameLinks key={source} change={change} note={note} />
        </Suspense>
      )}
    </>
  )
}
