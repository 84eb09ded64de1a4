import { count } from '@shared/base/count'
import type { Verdict } from '@shared/model/change'
import { versionLabel } from '@shared/model/version'
import { judgePair } from '@shared/triage/verdicts'
import { type ReactElement, useState } from 'react'
import { Button } from '../../base/controls/Button'
import { Dialog } from '../../base/controls/Dialog'
import { Segmented } from '../../base/controls/Segmented'
import { useShowMore } from '../../base/controls/ShowMore'
import { WordDiff } from '../../base/controls/WordDiff'
import { closeDialog } from '../../base/dialogs/dialogs'
import { notify } from '../../base/notices/notices'
import { commit, undo } from '../../state/triage/triage-actions'

const FIRST_SHOWN = 30
const ANSWERS = { same: 'Same change', different: 'Different' }

/** Turns what git says into the user's own verdicts, any of which they may reverse first. */
export default function GitDialog({ verdicts }: { readonly verdicts: readonly Verdict[] }): ReactElement {
  const [answers, setAnswers] = useState(() => verdicts.map(({ same }) => same))
  const [shown, more] = useShowMore(verdicts, FIRST_SHOWN)
  const label = `Store ${count(verdicts.length, 'verdict')}`
  const store = (): void => {
    closeDialog()
    commit(
      label,
      verdicts.flatMap(({ entries }, place) => judgePair(...entries, answers[place]!)),
    )
    notify(`Done: ${label}`, { action: { label: 'Undo', run: undo } })
  }
  return (
    <Dialog
      wide
      title="What git says"
      description="Once stored as your verdicts, these hold in every export, clone and pipeline."
      onClose={closeDialog}
      actions={
        <>
          <Button onClick={closeDialog}>Cancel</Button>
          <Button variant="primary" onClick={store}>
            {label}
          </Button>
        </>
      }
    >
      <ul className="plain-list" aria-label="Pairs">
        {shown.map(({ entries: [a, b], same }, place) => (
          <li key={`${a.id} ${b.id}`} className="accept-row">
            <div className="row small">
              <span className="muted grow">
                {versionLabel(a.release.version)} and {versionLabel(b.release.version)}:{' '}
                {same ? 'one is a backport of the other' : 'they come from different work'}
              </span>
              <Segmented
                label="Verdict"
                value={answers[place] ? 'same' : 'different'}
                options={ANSWERS}
                onChange={(answer) => setAnswers(answers.with(place, answer === 'same'))}
              />
            </div>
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
