import { dismiss, notify } from '../../base/notices/notices'
import { undo } from './triage-actions'
import { useTriage } from './triage-store'

/** Confirms the step that was just made, with a button to undo it. The notice goes once Undo would mean another step. */
export function offerUndo(message: string): void {
  const notice = notify(message, { action: { label: 'Undo', run: undo } })
  const { history } = useTriage.getState()
  const unsubscribe = useTriage.subscribe((state) => {
    if (state.history === history && !state.spell) return
    unsubscribe()
    dismiss(notice)
  })
}
