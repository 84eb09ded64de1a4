import type { Entry } from '@shared/model/catalog'
import type { Change } from '@shared/model/change'
import type { Review } from '@shared/model/review'
import { versionLabel } from '@shared/model/version'
import { decide } from '@shared/triage/decisions'
import { type ReactElement, type ReactNode, useDeferredValue } from 'react'
import { Markdown } from '../../base/controls/Markdown'
import { nameChanges, reword } from '../decisions/change-actions'
import { Signed } from '../decisions/Signed'
import { NoteEditor } from '../editing/NoteEditor'
import { rewording } from '../editing/rewording'
import { closePart, useDetail } from './detail-store'
import './detail.css'
import { DetailButtons } from './DetailButtons'
import { Facts } from './Facts'
import { LinkedNote } from './LinkedNote'
import { Occurrences } from './Occurrences'
import { Related, Similar } from './Related'
import { Warnings } from './Warnings'

export interface DetailProps {
  readonly review: Review
  readonly change: Change
}

export interface EntryProps extends DetailProps {
  readonly entry: Entry
}

export default function ChangeDetail({
  review,
  change,
  entry,
  children,
}: EntryProps & { readonly children?: ReactNode }): ReactElement {
  const { wording, comment, records } = review.decisionOf(change)
  const { editor, similarTo } = useDetail()
  const part = editor?.part
  const commented = records.find(({ field }) => field === 'comment')
  // The note must keep up with a held key; what stands below it may follow a frame later.
  const settledOn = useDeferredValue(change.id)
  return (
    <>
      <DetailButtons review={review} change={change} />
      <div key={change.id} className="detail stack" tabIndex={0} role="group" aria-label="The change">
        <Warnings review={review} change={change} />
        {entry !== change.lead && (
          <p className="muted small detail-entry">
            As announced in {review.catalog.projects.length > 1 && `${entry.release.project} `}
            {versionLabel(entry.release.version)}
          </p>
        )}
        {part === 'wording' ? (
          <NoteEditor
            label="Wording"
            entry={entry}
            {...rewording(review, change, entry)}
            onClose={closePart}
          />
        ) : (
          <LinkedNote review={review} change={change} entry={entry} isSettled={settledOn === change.id} />
        )}
        {wording !== null && (
          <section className="banner stack" aria-label="Original wording">
            <div className="row">
              <h2 className="section-title grow">Original</h2>
              <button type="button" className="link-button small" onClick={() => reword(change, '')}>
                Reset
              </button>
            </div>
            <Markdown source={entry.markdown} />
          </section>
        )}
        {part === 'comment' ? (
          <NoteEditor
            label="Comment"
            entry={entry}
            value={comment ?? ''}
            step={`Comment on ${nameChanges([change], review)}`}
            editsFor={(text) => decide(review, [change], { comment: text.trim() || null })}
            onClose={closePart}
          />
        ) : (
          commented && (
            <section className="banner accent detail-comment" aria-label="Comment">
              <p>{comment}</p>
              <Signed signature={commented} />
            </section>
          )
        )}
        {similarTo === change.id && <Similar review={review} change={change} />}
        {children}
        <Facts review={review} change={change} entry={entry} />
        {settledOn === change.id && (
          <>
            <Related review={review} change={change} />
            <Occurrences review={review} change={change} entry={entry} />
          </>
        )}
      </div>
    </>
  )
}
