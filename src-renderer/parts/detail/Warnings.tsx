import { reaffirm } from '@shared/triage/decisions'
import { describeField, describeValue } from '@shared/triage/describe-record'
import type { ReactElement } from 'react'
import { Button } from '../../base/controls/Button'
import { WordDiff } from '../../base/controls/WordDiff'
import { commit } from '../../state/triage/triage-actions'
import { decideChanges, nameChanges } from '../decisions/change-actions'
import { Signed } from '../decisions/Signed'
import type { DetailProps } from './ChangeDetail'

/** What about a change's decision needs a second look. */
export function Warnings({ review, change }: DetailProps): ReactElement {
  const { reviewedText, outdatedWording, conflicts } = review.decisionOf(change)
  return (
    <>
      {conflicts.map(({ field, records }) => (
        <section key={field} className="banner bad stack" aria-label="Conflict">
          <b>Decisions disagree on {describeField(records[0]!)}</b>
          {records.map((record, index) => (
            <div key={index} className="row">
              <span className="grow">
                {describeValue(record)} <Signed signature={record} />
              </span>
              <Button
                aria-label={`Choose ${describeValue(record)}`}
                onClick={() => decideChanges('Settle a conflict on', [change], { [field]: record.value })}
              >
                Choose
              </Button>
            </div>
          ))}
        </section>
      ))}
      {reviewedText !== null && (
        <section className="banner warning stack" aria-label="Changed since review">
          <div className="row">
            <b className="grow">Changed since review</b>
            <Button onClick={() => commit(`Confirm ${nameChanges([change])}`, reaffirm(review, change))}>
              Still right
            </Button>
          </div>
          {outdatedWording && (
            <p>Its wording was made for the earlier text, and is published in place of the new.</p>
          )}
          <WordDiff before={reviewedText} after={(outdatedWording?.entry ?? change.lead).text} />
        </section>
      )}
    </>
  )
}
