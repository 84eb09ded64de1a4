import type { Entry } from '@shared/model/catalog'
import type { Verdict } from '@shared/model/change'
import { judgePair } from '@shared/triage/verdicts'
import type { ReactElement, ReactNode } from 'react'
import { Button } from '../../base/controls/Button'
import { Dialog } from '../../base/controls/Dialog'
import { WordDiff } from '../../base/controls/WordDiff'
import { closeDialog } from '../../base/dialogs/dialogs'
import { offerUndo } from '../../state/triage/offer-undo'
import { commit } from '../../state/triage/triage-actions'

interface VerdictsDialogProps {
  readonly title: string
  readonly description: string
  /** The words on its button, and on the step of undo. */
  readonly label: string
  readonly verdicts: readonly Verdict[]
  readonly children: ReactNode
}

/** Previews many verdicts, and stores them as one step. */
export function VerdictsDialog({
  title,
  description,
  label,
  verdicts,
  children,
}: VerdictsDialogProps): ReactElement {
  const store = (): void => {
    closeDialog()
    commit(
      label,
      verdicts.flatMap(({ entries, same }) => judgePair(...entries, same)),
    )
    offerUndo(`Done: ${label}`)
  }
  const actions = (
    <>
      <Button onClick={closeDialog}>Cancel</Button>
      <Button variant="primary" keys="$mod+Enter" disabled={verdicts.length === 0} onClick={store}>
        {label}
      </Button>
    </>
  )
  return (
    <Dialog wide title={title} description={description} onClose={closeDialog} actions={actions}>
      {children}
    </Dialog>
  )
}

interface PairPreviewProps {
  readonly entries: readonly [Entry, Entry]
  /** The line above the two notes. */
  readonly children: ReactNode
}

export function PairPreview({ entries: [a, b], children }: PairPreviewProps): ReactElement {
  return (
    <li className="accept-row">
      {children}
      <div className="members">
        <WordDiff before={a.text} after={b.text} side="before" />
        <WordDiff before={a.text} after={b.text} side="after" />
      </div>
    </li>
  )
}
