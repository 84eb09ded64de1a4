import { count } from '@shared/base/count'
import { acceptable, type SuggestionItem } from '@shared/query/inbox'
import { judgePair } from '@shared/triage/verdicts'
import { type ReactElement, useState } from 'react'
import { Button } from '../../base/controls/Button'
import { Dialog } from '../../base/controls/Dialog'
import { useShowMore } from '../../base/controls/ShowMore'
import { WordDiff } from '../../base/controls/WordDiff'
import { closeDialog } from '../../base/dialogs/dialogs'
import { notify } from '../../base/notices/notices'
import { commit, undo } from '../../state/triage/triage-actions'
import { Confidence } from './Confidence'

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
  const accept = (): void => {
    closeDialog()
    commit(
      label,
      accepted.flatMap(({ entries }) => judgePair(...entries, true)),
    )
    notify(`Done: ${label}`, { action: { label: 'Undo', run: undo } })
  }
  return (
    <Dialog
      wide
      title="Accept suggestions in bulk"
      description="Of those that the filter finds and that you have not skipped. A change with several suggestions takes only its best."
      onClose={closeDialog}
      actions={
        <>
          <Button onClick={closeDialog}>Cancel</Button>
          <Button variant="primary" disabled={accepted.length === 0} onClick={accept}>
            {label}
          </Button>
        </>
      }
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
        {shown.map(({ id, entries: [a, b], score, reason }) => (
          <li key={id} className="accept-row">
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
            <div className="members">
              <WordDiff before={a.text} after={b.text} side="before" />
              <WordDiff before={a.text} after={b.text} side="after" />
            </div>
          </li>
        ))}
      </ul>
      {more}
    </Dialog>
  )
}
