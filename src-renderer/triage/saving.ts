import { messageOf } from '@shared/model/errors'
import { create } from 'zustand'
import { dismiss, type Notice, notify } from '../shell/notices'
import { write, type Write } from './database'

interface SavingState {
  /** Actions that the window shows and the database does not yet hold. */
  readonly waiting: number
  readonly failure: string | null
}

export const useSaving = create<SavingState>(() => ({ waiting: 0, failure: null }))

/** In order. A write that fails stays at the head, so that none is skipped. */
const queue: Write[] = []
let draining: Promise<void> | null = null
let failureNotice: Notice | null = null

export function save(change: Write): void {
  queue.push(change)
  useSaving.setState({ waiting: queue.length })
  retrySaving()
}

export function retrySaving(): void {
  draining ??= drain().finally(() => (draining = null))
}

/** Waits for the writes under way, and answers those that failed for this workspace. */
export async function unsavedWrites(workspace: string): Promise<Write[]> {
  await draining
  return queue.filter((change) => change.workspace === workspace)
}

async function drain(): Promise<void> {
  try {
    for (let next = queue[0]; next; next = queue[0]) {
      await write(next)
      queue.shift()
      useSaving.setState({ waiting: queue.length, failure: null })
      if (failureNotice) dismiss(failureNotice)
    }
  } catch (error) {
    const failure = `Your triage could not be stored: ${messageOf(error)} Free some disk space and try again, or export the triage before you quit.`
    useSaving.setState({ failure })
    failureNotice = notify(failure, { tone: 'error', action: { label: 'Try again', run: retrySaving } })
  }
}

// Closing the window would abort a transaction, so it closes once that is through.
window.addEventListener('beforeunload', (event) => {
  if (!draining) return
  event.preventDefault()
  void draining.then(() => setTimeout(() => window.close()))
})
