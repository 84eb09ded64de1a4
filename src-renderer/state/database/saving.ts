import { messageOf } from '@shared/base/errors'
import { create } from 'zustand'
import { dismiss, type Notice, notify } from '../../base/notices/notices'
import { newestBackupWouldUndo, scheduleBackup, writeDueBackup } from './backups'
import { write, type Write } from './database'

interface SavingState {
  /** Actions that the window shows and the database does not yet hold. */
  readonly waiting: number
  readonly failure: string | null
}

export const useSaving = create<SavingState>(() => ({ waiting: 0, failure: null }))

/** In order. A write that fails stays at the head, so that none is skipped. */
const queue: { readonly change: Write; readonly series: object | undefined }[] = []
let draining: Promise<void> | null = null
/** A backup that must be on disk before the database is written again. */
let backingUp: Promise<unknown> | null = null
let failureNotice: Notice | null = null

/** Of the writes of one `series`, each makes those before it needless, so typing never outruns a slow disk. */
export function save(change: Write, series?: object): void {
  scheduleBackup(change.workspace, change.triage)
  // An undone import or discarded typing leaves no record of its going. The backup must forget it first,
  // or a kill would let the next launch restore it.
  if (newestBackupWouldUndo(change.workspace, change)) backingUp = writeDueBackup()
  if (series && queue.length > 1 && queue.at(-1)?.series === series) queue.pop()
  queue.push({ change, series })
  useSaving.setState({ waiting: queue.length })
  retrySaving()
}

export function retrySaving(): void {
  if (queue.length > 0) draining ??= drain()
}

/** Waits for the writes under way, and answers those that failed for this workspace. */
export async function unsavedWrites(workspace: string): Promise<Write[]> {
  await draining
  return queue.map(({ change }) => change).filter((change) => change.workspace === workspace)
}

async function drain(): Promise<void> {
  try {
    for (let next = queue[0]; next; next = queue[0]) {
      await backingUp
      await write(next.change)
      queue.shift()
      useSaving.setState({ waiting: queue.length, failure: null })
      if (failureNotice) dismiss(failureNotice)
    }
  } catch (error) {
    // The backup is now the only copy on disk, so it does not wait for its time.
    void writeDueBackup()
    const failure = `Your triage could not be stored: ${messageOf(error)} It goes to the backups meanwhile. If the disk is full, free some space and try again, or export the triage before you quit.`
    useSaving.setState({ failure })
    failureNotice = notify(failure, { tone: 'error', action: { label: 'Try again', run: retrySaving } })
  } finally {
    draining = null
  }
}

// Closing the window would abort a transaction, so it closes once that is through.
window.addEventListener('beforeunload', (event) => {
  if (!draining) return
  event.preventDefault()
  void draining.then(() => setTimeout(() => window.close()))
})
