import { distinct } from '@shared/base/collections'
import type { Entry } from '@shared/model/catalog'
import type { Change, Link } from '@shared/model/change'
import type { Review } from '@shared/model/review'
import { judgePair } from '@shared/triage/verdicts'
import { Check, Quote, Split } from 'lucide-react'
import { type ReactElement, useEffect, useMemo, useRef, useState } from 'react'
import { useCommands } from '../../base/commands/commands'
import { Button } from '../../base/controls/Button'
import { focusList } from '../../base/controls/focus-list'
import { useShowMore } from '../../base/controls/ShowMore'
import { WordDiff } from '../../base/controls/WordDiff'
import { nameChanges, reword, splitOff } from '../../parts/decisions/change-actions'
import { BranchStrip } from '../../parts/detail/BranchStrip'
import { rewording } from '../../parts/editing/rewording'
import { commit } from '../../state/triage/triage-actions'
import { CommandButton } from './CommandButton'
import { useDuplicates } from './duplicates-store'
import { EntryCard } from './EntryCard'
import { ReviewPane } from './ReviewPane'

const FIRST_MEMBERS = 12

interface MergeReviewProps {
  readonly review: Review
  readonly change: Change
  /** Called before a verdict takes the change out of the queue. */
  readonly onSettle: () => void
}

export function MergeReview({ review, change, onSettle }: MergeReviewProps): ReactElement {
  const weakest = useMemo(() => weakestOf(review.clustering.linksOf(change)), [review.clustering, change])
  const [members, more] = useShowMore(distinct([...weakest.entries, ...change.entries]), FIRST_MEMBERS)
  const [picked, pick] = useState<Entry | null>(null)
  const suspect = weakest.entries[weakest.entries[0].digest === change.lead.digest ? 1 : 0]
  const current = picked && members.includes(picked) ? picked : suspect
  const { text, wording } = review.decisionOf(change)

  const cards = useRef<HTMLDivElement>(null)
  useEffect(() => {
    if (picked) cards.current?.querySelector('[aria-current]')?.scrollIntoView({ block: 'nearest' })
  }, [picked])

  const confirm = (): void => {
    onSettle()
    const edits = change.entries.flatMap((entry) =>
      entry === change.lead ? [] : judgePair(change.lead, entry, true),
    )
    commit(`Confirm the merge of ${nameChanges([change])}`, edits)
  }
  const split = (entry: Entry): void => {
    focusList()
    onSettle()
    // What is left stays in view, wherever its certainty now puts it.
    useDuplicates.setState({ cursor: change.entries.filter((other) => other !== entry).slice(0, 1) })
    splitOff(entry)
  }
  const step = (by: number) => (): void => pick(members.at((members.indexOf(current) + by) % members.length)!)
  useCommands('Check', [
    { id: 'confirm', label: 'Confirm this merge', keys: 'y', run: confirm },
    { id: 'split', label: 'Split the marked entry off', keys: 'n', run: () => split(current) },
    {
      id: 'useWording',
      label: 'Use the marked entry’s wording',
      keys: 'w',
      run: () => reword(change, current.markdown),
    },
    {
      id: 'nextMember',
      label: 'Mark the next entry',
      keys: ['ArrowRight', 'l'],
      movement: true,
      run: step(1),
    },
    {
      id: 'previousMember',
      label: 'Mark the previous entry',
      keys: ['ArrowLeft', 'h'],
      movement: true,
      run: step(-1),
    },
  ])

  return (
    <ReviewPane
      label="Automatic merge"
      score={weakest.score}
      reason={`${change.entries.length > 2 ? 'Weakest link. ' : ''}${weakest.reason}`}
      entry={change.lead}
      rewording={{ label: 'Reword', ...rewording(review, change) }}
      verdicts={
        <CommandButton command="confirm" variant="primary" icon={Check} keys="y">
          Confirm
        </CommandButton>
      }
    >
      <BranchStrip change={change} />
      {wording !== null && <p className="banner accent">In the notes as: {text}</p>}
      <div ref={cards} className="members">
        {members.map((entry) => (
          <EntryCard
            key={entry.id}
            review={review}
            entry={entry}
            current={entry === current}
            text={
              <WordDiff
                before={(weakest.entries.find((other) => other !== entry) ?? entry).text}
                after={entry.text}
                side="after"
              />
            }
          >
            <footer className="row wrap">
              <Button icon={Split} keys={entry === current ? 'n' : undefined} onClick={() => split(entry)}>
                Split off
              </Button>
              {entry.text !== text && (
                <Button
                  variant="quiet"
                  icon={Quote}
                  keys={entry === current ? 'w' : undefined}
                  onClick={() => reword(change, entry.markdown)}
                >
                  Use wording
                </Button>
              )}
            </footer>
          </EntryCard>
        ))}
      </div>
      {more}
    </ReviewPane>
  )
}

function weakestOf(links: readonly Link[]): Link {
  return links.reduce((weakest, link) => (link.score <= weakest.score ? link : weakest))
}
