import type { ReleaseRange } from '@shared/model/draft'
import { type ReactElement, type SubmitEvent, useId, useState } from 'react'
import { Button } from '../../../base/controls/Button'
import { Dialog } from '../../../base/controls/Dialog'
import { closeDialog } from '../../../base/dialogs/dialogs'
import { chooseBounds, useBounds } from '../../../state/repository/bounds-store'

const ENDS = [
  { end: 'since', label: 'Start after', byDefault: 'The tag of the previous stable release' },
  { end: 'until', label: 'End with', byDefault: 'The tag of this release, else HEAD' },
] as const

interface BoundsDialogProps {
  readonly draft: string
  readonly range: ReleaseRange
}

/** The window's `--since` and `--until`. */
export default function BoundsDialog({ draft, range }: BoundsDialogProps): ReactElement {
  const form = useId()
  const [typed, setTyped] = useState(useBounds(draft, range))
  const submit = (event: SubmitEvent): void => {
    event.preventDefault()
    closeDialog()
    chooseBounds(draft, range, {
      since: typed.since?.trim() || undefined,
      until: typed.until?.trim() || undefined,
    })
  }
  return (
    <Dialog
      title="Range of commits"
      description="Name a tag, a branch or a commit, such as origin/release-1.2. Leave an end empty for the usual one."
      onClose={closeDialog}
      actions={
        <>
          <Button onClick={closeDialog}>Cancel</Button>
          <Button variant="primary" type="submit" form={form}>
            Check
          </Button>
        </>
      }
    >
      <form id={form} className="stack" onSubmit={submit}>
        {ENDS.map(({ end, label, byDefault }) => (
          <label key={end} className="stack">
            <span className="section-title">{label}</span>
            <input
              autoFocus={end === 'since'}
              placeholder={byDefault}
              value={typed[end] ?? ''}
              onChange={({ target }) => setTyped({ ...typed, [end]: target.value })}
            />
          </label>
        ))}
      </form>
    </Dialog>
  )
}
