import type { Step } from '@shared/triage/history'
import type { ReactElement } from 'react'
import { runCommand } from '../../base/commands/commands'
import { Button } from '../../base/controls/Button'
import { Dialog } from '../../base/controls/Dialog'
import { useShowMore } from '../../base/controls/ShowMore'
import { closeDialog } from '../../base/dialogs/dialogs'
import { formatTime } from '../../parts/decisions/Signed'
import { usePreferences } from '../../state/preferences/preferences'
import { signature } from '../../state/triage/signature'
import { redo, undo } from '../../state/triage/triage-actions'
import { useTriage } from '../../state/triage/triage-store'
import '../../parts/decisions/triage.css'

/** Undoes back through this step, or redoes up to it. */
function travelTo(target: Step): void {
  const { history } = useTriage.getState()
  if (target.undone) history.filter(({ id, undone }) => undone && id <= target.id).forEach(redo)
  else history.filter(({ id, undone }) => !undone && id >= target.id).forEach(undo)
}

export default function HistoryDialog(): ReactElement {
  const history = useTriage((state) => state.history)
  const [shown, more] = useShowMore(history.toReversed(), 100)
  return (
    <Dialog
      wide
      title="Triage history"
      description="Your actions in this folder, newest first. They can be undone after a restart too."
      onClose={closeDialog}
      actions={
        <>
          <label className="row grow">
            Sign my triage as
            <input
              defaultValue={signature().by}
              onChange={(event) => usePreferences.setState({ userName: event.target.value.trim() || null })}
            />
          </label>
          <Button onClick={() => runCommand('importTriage')}>Import triage…</Button>
          <Button onClick={() => runCommand('exportTriage')}>Export triage…</Button>
        </>
      }
    >
      {history.length === 0 && <p>Nothing yet. Keep, drop or reword a change and it appears here.</p>}
      <ol className="plain-list history">
        {shown.map((step) => (
          <li key={step.id} className="row">
            {step.undone && <span className="badge">Undone</span>}
            <span className={step.undone ? 'grow truncate muted' : 'grow truncate'} title={step.label}>
              {step.label}
            </span>
            <span className="muted small">{formatTime(step.at)}</span>
            <Button variant="quiet" onClick={() => travelTo(step)}>
              {step.undone ? 'Redo to here' : 'Undo to here'}
            </Button>
          </li>
        ))}
      </ol>
      {more}
    </Dialog>
  )
}
