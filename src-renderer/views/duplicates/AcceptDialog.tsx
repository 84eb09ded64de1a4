import { count } from '@shared/base/count'
import { acceptable, type SuggestionItem } from '@shared/query/inbox'
import { type ReactElement, useState } from 'react'
import { useShowMore } from '../../base/controls/ShowMore'
import { Confidence } from './Confidence'
import { PairPreview, VerdictsDialog } from './VerdictsDialog'

/** Every suggestion's confidence lies in this range; above it, entries are merged without asking. */
const PERCENTS = { min: 50, max: 84 }
const FIRST_PERCENT = 80
const FIRST_SHOWN = 30

export default function AcceptDialog({
  suggestions,
}: {
  readonly suggestions: readonly SuggestionItem[]
}): ReactElement {
  const [percent, setPercent] = useState(FIRST_PERCENT)
  const [leftOut, setLeftOut] = useState<readonly string[]>([])
  const offered = acceptable(suggestions, percent / 100)
  const accepted = offered.filter(({ id }) => !leftOut.includes(id))
  const [shown, more] = useShowMore(offered, FIRST_SHOWN)
  const label = `Accept ${count(accepted.length, 'suggestion')}`
  return (
    <VerdictsDialog
      title="Accept suggestions in bulk"
      description="Of those that the filter finds and that you have not skipped. A change with several suggestions takes only its best."
      label={label}
      verdicts={accepted.map(({ entries }) => ({ entries, same: true }))}
    >
      <label className="row">
        Lowest confidence
        <input
          type="range"
          className="grow"
          {...PERCENTS}
          value={percent}
          onChange={({ target }) => setPercent(target.valueAsNumber)}
        />
        <b className="numeric" aria-hidden>
          {percent}%
        </b>
      </label>
      {offered.length === 0 && <p className="muted">No suggestion is that confident.</p>}
      <ul className="plain-list" aria-label="Preview">
        {shown.map(({ id, entries, score, reason }) => (
          <PairPreview key={id} entries={entries}>
            <label className="row small">
              <input
                type="checkbox"
                checked={!leftOut.includes(id)}
                onChange={({ target }) =>
                  setLeftOut(target.checked ? leftOut.filter((other) => other !== id) : [...leftOut, id])
                }
              />
              <Confidence score={score} />
              <span className="muted">{reason}</span>
            </label>
          </PairPreview>
        ))}
      </ul>
      {more}
    </VerdictsDialog>
  )
}
