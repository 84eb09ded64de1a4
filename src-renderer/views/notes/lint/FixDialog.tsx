import { count } from '@shared/base/count'
import { editsOfRepair, type Repair } from '@shared/notes/lint/repairs'
import { type ReactElement, useState } from 'react'
import { Button } from '../../../base/controls/Button'
import { Dialog } from '../../../base/controls/Dialog'
import { useShowMore } from '../../../base/controls/ShowMore'
import { WordDiff } from '../../../base/controls/WordDiff'
import { closeDialog } from '../../../base/dialogs/dialogs'
import { notify } from '../../../base/notices/notices'
import { commit, undo } from '../../../state/triage/triage-actions'
import { currentReview } from '../../../state/workspace/workspace-store'

interface FixDialogProps {
  readonly draft: string
  readonly repairs: readonly Repair[]
}

export default function FixDialog({ draft, repairs }: FixDialogProps): ReactElement {
  const [review] = useState(currentReview)
  const [skipped, setSkipped] = useState<ReadonlySet<Repair>>(new Set())
  const [shown, showMore] = useShowMore(repairs, 50)
  const chosen = repairs.filter((repair) => !skipped.has(repair))
  const notes = count(chosen.length, 'note')

  const choose = (repair: Repair, wanted: boolean): void =>
    setSkipped(new Set(wanted ? [...skipped].filter((each) => each !== repair) : [...skipped, repair]))
  const apply = (): void => {
    closeDialog()
    if (currentReview().clustering !== review.clustering) {
      return void notify('The files changed meanwhile, so nothing was fixed. Look at the findings again.', {
        tone: 'warning',
      })
    }
    commit(
      `Fix ${notes}`,
      chosen.flatMap((repair) => editsOfRepair(review, draft, repair)),
    )
    notify(`Fixed ${notes}`, { action: { label: 'Undo', run: undo } })
  }

  return (
    <Dialog
      wide={repairs.length > 1}
      title="Preview fixes"
      description="Fixes are stored as triage and undone in one step. No file changes until you write the release."
      onClose={closeDialog}
      actions={
        <>
          <Button onClick={closeDialog}>Cancel</Button>
          <Button variant="primary" disabled={chosen.length === 0} onClick={apply}>
            Fix {notes}
          </Button>
        </>
      }
    >
      {shown.map((repair) => (
        <label key={repair.note.id} className="fix-preview">
          <input
            type="checkbox"
            checked={!skipped.has(repair)}
            onChange={(event) => choose(repair, event.target.checked)}
          />
          <span className="grow">
            <WordDiff before={repair.before} after={repair.after} />
            <span className="muted small">{repair.fixes.map(({ label }) => label).join(' · ')}</span>
          </span>
        </label>
      ))}
      {showMore}
    </Dialog>
  )
}
