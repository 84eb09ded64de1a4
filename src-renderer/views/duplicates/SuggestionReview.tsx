import type { Suggestion } from '@shared/model/change'
import type { Review } from '@shared/model/review'
import { acceptWorded } from '@shared/query/inbox'
import { markdownOf } from '@shared/triage/decisions'
import { judgePair } from '@shared/triage/verdicts'
import { Check, X } from 'lucide-react'
import type { ReactElement } from 'react'
import { useCommands } from '../../base/commands/commands'
import { StatusIcon } from '../../base/controls/marks'
import { WordDiff } from '../../base/controls/WordDiff'
import { nameChanges } from '../../parts/decisions/change-actions'
import { BranchStrip } from '../../parts/detail/BranchStrip'
import { commit } from '../../state/triage/triage-actions'
import { CommandButton } from './CommandButton'
import { EntryCard } from './EntryCard'
import { ReviewPane } from './ReviewPane'

const SIDES = [
  { at: 0, side: 'before', name: 'left', keys: '1' },
  { at: 1, side: 'after', name: 'right', keys: '2' },
] as const

interface SuggestionReviewProps {
  readonly review: Review
  readonly suggestion: Suggestion
  /** Called before a verdict takes the suggestion away. */
  readonly onSettle: () => void
}

export function SuggestionReview({ review, suggestion, onSettle }: SuggestionReviewProps): ReactElement {
  const { entries, changes, score, reason } = suggestion
  const named = (): string => `${nameChanges([changes[0]], review)} and ${nameChanges([changes[1]], review)}`
  const settle = (same: boolean): void => {
    onSettle()
    commit(`${same ? 'Merge' : 'Keep apart'} ${named()}`, judgePair(...entries, same))
  }
  const settleWorded = (markdown: string): void => {
    onSettle()
    commit(`Merge and word ${named()}`, acceptWorded(review, suggestion, markdown))
  }
  useCommands('Judge', [
    { id: 'same', label: 'Same change', keys: 'y', run: () => settle(true) },
    { id: 'different', label: 'Different changes', keys: 'n', run: () => settle(false) },
    ...SIDES.map(({ at, name, keys }) => ({
      id: `word:${name}`,
      label: `Same, worded as on the ${name}`,
      keys,
      run: () => settleWorded(entries[at].markdown),
    })),
  ])

  return (
    <ReviewPane
      label="Suggestion"
      score={score}
      reason={reason}
      entry={entries[1]}
      rewording={{
        label: 'Same, reworded',
        value: markdownOf(review, changes[1]),
        step: `Merge and word ${named()}`,
        editsFor: (markdown) => acceptWorded(review, suggestion, markdown),
        onReworded: onSettle,
      }}
      verdicts={
        <>
          <CommandButton command="same" variant="primary" icon={Check} keys="y">
            Same
          </CommandButton>
          <CommandButton command="different" icon={X} keys="n">
            Different
          </CommandButton>
        </>
      }
    >
      <div className="members">
        {SIDES.map(({ at, side, name, keys }) => {
          const { status, text } = review.decisionOf(changes[at])
          return (
            <EntryCard
              key={side}
              review={review}
              entry={entries[at]}
              text={<WordDiff before={entries[0].text} after={entries[1].text} side={side} />}
            >
              {text !== entries[at].text && (
                <p className="muted small clamped" title={text}>
                  In the notes as: {text}
                </p>
              )}
              {changes[at].entries.length > 1 && <BranchStrip change={changes[at]} />}
              <footer className="row">
                <CommandButton command={`word:${name}`} keys={keys}>
                  Same, in these words
                </CommandButton>
                {status !== 'unreviewed' && <StatusIcon status={status} />}
              </footer>
            </EntryCard>
          )
        })}
      </div>
    </ReviewPane>
  )
}
