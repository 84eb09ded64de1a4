import { formatNumber } from '@shared/base/count'
import { describeAccount } from '@shared/notes/document/account'
import type { DraftAccount } from '@shared/notes/document/document'
import { Plus } from 'lucide-react'
import type { PropsWithChildren, ReactElement } from 'react'
import { runCommand } from '../../base/commands/commands'
import { Button } from '../../base/controls/Button'

/** Accounts for every change in the draft's scope, and says how far the review is. */
export function DraftProgress({
  account,
  children,
}: PropsWithChildren<{ readonly account: DraftAccount }>): ReactElement {
  const { reviewed } = account
  // Nobody needs to review what is folded or hidden.
  const total = account.total - account.folded - account.hidden
  return (
    <div className="draft-progress">
      <div className="row wrap">
        <progress
          className="meter"
          aria-label="Reviewed in this draft"
          value={reviewed}
          max={Math.max(total, 1)}
        />
        <span className="numeric grow">
          {formatNumber(reviewed)} of {formatNumber(total)} reviewed
        </span>
        <Button icon={Plus} label="Add a note by hand" keys="+" onClick={() => runCommand('addNote')} />
        <Button keys="n" disabled={reviewed === total} onClick={() => runCommand('nextUnreviewed')}>
          Next unreviewed
        </Button>
      </div>
      <p className="muted small numeric">{describeAccount(account)}</p>
      {children}
    </div>
  )
}
