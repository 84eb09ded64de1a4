import { useEffect, useRef } from 'react'
import { useLatest } from '../../../base/controls/use-latest'
import { closeDialog, useDialog } from '../../../base/dialogs/dialogs'

/**
 * Stores what was answered in the open dialog, however it closes: by its own buttons, with its folder, or with the
 * window. The result closes it with other answers than those.
 */
export function useOnClose<T>(answers: T, store: (answers: T) => void): (instead: T) => void {
  const latest = useLatest({ answers, store })
  const replacement = useRef<T>(undefined)
  useEffect(() => {
    const unsubscribe = useDialog.subscribe(() => {
      unsubscribe()
      latest.current.store(replacement.current ?? latest.current.answers)
    })
    // This must come before the listener that holds the window open until triage is saved.
    window.addEventListener('beforeunload', closeDialog, { capture: true })
    return () => {
      unsubscribe()
      window.removeEventListener('beforeunload', closeDialog, { capture: true })
    }
  }, [latest])
  return (instead) => {
    replacement.current = instead
    closeDialog()
  }
}
