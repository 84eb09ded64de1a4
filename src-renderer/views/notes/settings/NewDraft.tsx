import type { Range } from '@shared/model/draft'
import type { Review } from '@shared/model/review'
import { UNRELEASED } from '@shared/model/version'
import { comingRange, newestRange } from '@shared/notes/scope/ranges'
import { FilePlus2 } from 'lucide-react'
import { type ReactElement, useState } from 'react'
import { Button } from '../../../base/controls/Button'
import { EmptyState } from '../../../base/controls/EmptyState'
import { createDraft } from '../../../state/navigation/create-draft'
import { ScopeEditor } from './ScopeEditor'

interface NewDraftProps {
  readonly review: Review
  /** Goes back to the draft that was shown, if there is one. */
  readonly onCancel?: () => void
}

export function NewDraft({ review, onCancel }: NewDraftProps): ReactElement {
  const [chosen, setChosen] = useState<readonly Range[] | null>(null)
  // In a monorepo, the package with most to say is the one that announcements are about.
  const [largest] = review.catalog.projects.toSorted((a, b) => b.releases.length - a.releases.length)
  const scope = chosen ?? [largest ? newestRange('release', largest) : comingRange(undefined)]
  const project =
    review.catalog.projects.find(({ id }) => scope[0]?.type === 'release' && scope[0].project === id) ??
    largest
  return (
    <div className="new-draft">
      <EmptyState
        icon={FilePlus2}
        title="Start a draft"
        advice="A draft gathers the notes of a release, an upgrade or a filter, for you to edit and export. For a release with no heading yet, type its version."
      >
        {largest && <ScopeEditor review={review} scope={scope} onChange={setChosen} />}
        {onCancel && <Button onClick={onCancel}>Cancel</Button>}
        {project &&
          !project.releases.some(({ version, entries }) => version === UNRELEASED && entries.length > 0) && (
            <Button onClick={() => createDraft([comingRange(project)])}>
              Start from the unreleased commits
            </Button>
          )}
        <Button variant="primary" onClick={() => createDraft(scope)}>
          Start draft
        </Button>
      </EmptyState>
    </div>
  )
}
