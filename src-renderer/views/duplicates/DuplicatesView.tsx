import { count } from '@shared/base/count'
import { CheckCheck, CircleCheckBig, Hourglass, SearchX } from 'lucide-react'
import type { ReactElement } from 'react'
import { runCommand, useCommands } from '../../base/commands/commands'
import { Button } from '../../base/controls/Button'
import { EmptyState } from '../../base/controls/EmptyState'
import { Segmented } from '../../base/controls/Segmented'
import { openDialog } from '../../base/dialogs/dialogs'
import { useHeld } from '../../parts/editing/use-held'
import { SearchField } from '../../parts/search/SearchField'
import type { ViewProps } from '../../state/navigation/navigation'
import { useWorkspace } from '../../state/workspace/workspace-store'
import { BranchFilter } from './BranchFilter'
import { filterQueue, leave, type Queue, showQueue, skip, useDuplicates } from './duplicates-store'
import './duplicates.css'
import { GitBanner } from './GitBanner'
import { InboxList } from './InboxList'
import { MergeReview } from './MergeReview'
import { Progress } from './Progress'
import { SuggestionReview } from './SuggestionReview'
import { isSuggestion, useInbox } from './use-inbox'

const QUEUES: Readonly<Record<Queue, string>> = { suggestions: 'Suggestions', merges: 'Automatic merges' }

export default function DuplicatesView({ review: current }: ViewProps): ReactElement {
  const { queue, skipped, editing } = useDuplicates()
  const inbox = useInbox(current)
  const { filter, items, index } = inbox
  // An open editor keeps its item, wherever the files take the queue meanwhile.
  const { review, item } = useHeld({ review: current, item: items[index] }, editing)
  const other = queue === 'suggestions' ? 'merges' : 'suggestions'

  useCommands('Duplicates', [
    { id: 'skip', label: 'Skip for now', keys: 's', enabled: !!item, run: () => skip(items, index) },
    {
      id: 'acceptMany',
      label: 'Accept suggestions in bulk…',
      keys: 'b',
      enabled: queue === 'suggestions' && !!item,
      run: () => {
        const setAside = new Set(skipped)
        const suggestions = items.filter(isSuggestion).filter(({ id }) => !setAside.has(id))
        return openDialog(import('./AcceptDialog'), { suggestions })
      },
    },
    {
      id: 'switchQueue',
      label: `Show ${QUEUES[other].toLowerCase()}`,
      keys: 'm',
      run: () => showQueue(other),
    },
  ])

  return (
    <div className="pane grow">
      <div className="toolbar">
        <Segmented label="Queue" value={queue} options={QUEUES} onChange={showQueue} />
        <BranchFilter items={inbox.all} filter={filter} />
        <SearchField filter={filter} />
        {queue === 'suggestions' ? (
          <>
            <Progress inbox={inbox} />
            <Button icon={CheckCheck} keys="b" disabled={!item} onClick={() => runCommand('acceptMany')}>
              Accept many…
            </Button>
          </>
        ) : (
          <span className="muted small numeric">{count(items.length, 'merge')}, least certain first</span>
        )}
      </div>
      <GitBanner review={current} />
      {item ? (
        <div className="inbox">
          <InboxList key={queue} label={QUEUES[queue]} inbox={inbox} />
          {isSuggestion(item) ? (
            <SuggestionReview key={item.id} review={review} suggestion={item} onSettle={() => leave(index)} />
          ) : (
            <MergeReview
              key={item.id}
              review={review}
              change={item.changes[0]!}
              onSettle={() => leave(index)}
            />
          )}
        </div>
      ) : (
        <EmptyQueue queue={queue} filtered={filter.source.trim() !== ''} />
      )}
    </div>
  )
}

function EmptyQueue({
  queue,
  filtered,
}: {
  readonly queue: Queue
  readonly filtered: boolean
}): ReactElement {
  const settled = useWorkspace((state) => state.settled)
  if (!settled)
    return (
      <EmptyState icon={Hourglass} title="Finding duplicates" advice="They appear once every file is read." />
    )
  if (filtered) {
    return (
      <EmptyState
        icon={SearchX}
        title="Nothing waits under this filter"
        advice="Other releases may have more."
      >
        <Button onClick={() => filterQueue('')}>Clear the filter</Button>
      </EmptyState>
    )
  }
  if (queue === 'merges') {
    const advice = 'To merge changes yourself, select them in the Changes view and press M.'
    return <EmptyState icon={CircleCheckBig} title="No automatic merges to check" advice={advice} />
  }
  return (
    <EmptyState
      icon={CircleCheckBig}
      title="No suggestions left"
      advice="Entries with strong evidence were merged without asking."
    >
      <Button keys="m" onClick={() => showQueue('merges')}>
        Check automatic merges
      </Button>
    </EmptyState>
  )
}
