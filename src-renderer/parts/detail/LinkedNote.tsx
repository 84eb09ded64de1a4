import { lazy, type ReactElement, Suspense, useEffect, useRef } from 'react'
import { create } from 'zustand'
import { Markdown } from '../../base/controls/Markdown'
import type { EntryProps } from './ChangeDetail'
import { editInDetail } from './detail-store'

const NameLinks = lazy(() => import('./NameLinks'))

/** A note that stays in view this long is being read, and not passed over. */
const READING_MILLISECONDS = 400

/** The rules that read names are loaded when someone first turns to a note, and never by launch alone. */
const useNamesAsked = create(() => false)
const askForNames = (): void => useNamesAsked.setState(true)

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
  useEffect(() => {
    if (isAsked) return
    const timer = setInterval(
      () => navigator.userActivation.hasBeenActive && askForNames(),
      READING_MILLISECONDS,
    )
    return () => clearInterval(timer)
  }, [isAsked])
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
