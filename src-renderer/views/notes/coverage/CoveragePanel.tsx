import type { Review } from '@shared/model/review'
import type { NotesDocument } from '@shared/notes/document/document'
import { describeScope } from '@shared/notes/scope/ranges'
import { GitBranch, GitCommitHorizontal } from 'lucide-react'
import type { ReactElement } from 'react'
import { runCommand, useCommands } from '../../../base/commands/commands'
import { Button } from '../../../base/controls/Button'
import { EmptyState } from '../../../base/controls/EmptyState'
import { openDialog } from '../../../base/dialogs/dialogs'
import { useIsTyping } from '../../../parts/editing/typing-store'
import { useHeld } from '../../../parts/editing/use-held'
import './coverage.css'
import type { Check } from './use-coverage'
import { WorkReview } from './WorkReview'

interface CoveragePanelProps {
  readonly review: Review
  readonly document: NotesDocument
  readonly check: Check
}

export function CoveragePanel({ review, document, check: latest }: CoveragePanelProps): ReactElement {
  // Neither a new commit nor a check that now fails may take away the piece whose note is being typed.
  const check = useHeld(latest, useIsTyping())
  const range = check.ranges[check.rangeIndex]
  useCommands('Coverage', [
    {
      id: 'chooseBounds',
      label: 'Choose the range of commits…',
      keys: 'r',
      enabled: range !== undefined,
      run: () => range && openDialog(import('./BoundsDialog'), { draft: document.draft.id, range }),
    },
  ])
  return (
    <section className="coverage" aria-label="Coverage">
      {check.ranges.length > 1 && (
        <div className="toolbar">
          <select
            className="grow"
            aria-label="Release to check"
            value={check.rangeIndex}
            onChange={({ target }) => check.chooseRange(target.selectedIndex)}
          >
            {check.ranges.map((range, index) => (
              <option key={index} value={index}>
                {describeScope(review, [range])}
              </option>
            ))}
          </select>
        </div>
      )}
      {check.state === 'checked' && (
        <WorkReview key={check.rangeIndex} review={review} document={document} checked={check} />
      )}
      {check.state === 'reading' && (
        <EmptyState
          icon={GitCommitHorizontal}
          title="Reading the commits…"
          advice="Git is only read, and nothing is fetched."
        >
          <Button onClick={check.cancel}>Cancel</Button>
        </EmptyState>
      )}
      {(check.state === 'failed' || check.state === 'cancelled') && (
        <EmptyState
          icon={GitBranch}
          title="Not checked against git"
          advice={check.state === 'failed' ? check.problem : 'The check was cancelled.'}
        >
          {range && (
            <>
              <Button keys="r" onClick={() => runCommand('chooseBounds')}>
                Choose the range…
              </Button>
              <Button onClick={check.retry}>Check again</Button>
            </>
          )}
        </EmptyState>
      )}
    </section>
  )
}
