import { count } from '@shared/base/count'
import type { Verdict } from '@shared/model/change'
import { versionLabel } from '@shared/model/version'
import { type ReactElement, useState } from 'react'
import { Segmented } from '../../base/controls/Segmented'
import { useShowMore } from '../../base/controls/ShowMore'
import { PairPreview, VerdictsDialog } from './VerdictsDialog'

const FIRST_SHOWN = 30
const ANSWERS = { same: 'Same change', different: 'Different' }

/** Turns what git says into the user's own verdicts, any of which they may reverse first. */
export default function GitDialog({ verdicts }: { readonly verdicts: readonly Verdict[] }): ReactElement {
  const [answers, setAnswers] = useState(() => verdicts.map(({ same }) => same))
  const [shown, more] = useShowMore(verdicts, FIRST_SHOWN)
  const label = `Store ${count(verdicts.length, 'verdict')}`
  return (
    <VerdictsDialog
      title="What git says"
      description="Once stored as your verdicts, these hold in every export, clone and pipeline."
      label={label}
      verdicts={verdicts.map(({ entries }, place) => ({ entries, same: answers[place]! }))}
    >
      <ul className="plain-list" aria-label="Pairs">
        {shown.map(({ entries: [a, b], same }, place) => (
          <PairPreview key={`${a.id} ${b.id}`} entries={[a, b]}>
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
          </PairPreview>
        ))}
      </ul>
      {more}
    </VerdictsDialog>
  )
}
