import { messageOf } from '@shared/base/errors'
import type { Triage } from '@shared/model/triage'
import { NewerFormatError } from '@shared/triage/format'
import type { Update } from '@shared/triage/history'
import { writeTriageFile } from '@shared/triage/write-triage-file'
import { bridge } from '../../base/bridge/bridge'
import { notify } from '../../base/notices/notices'
import { wouldUndo } from './fuller-copy'

/** Long enough that a run of decisions makes one backup. */
const BACKUP_DELAY_MILLISECONDS = 3000

interface Snapshot {
  readonly workspace: string
  readonly triage: Triage
}

let due: Snapshot | null = null
/** The open folder's newest backup, as it was last read or written. */
let newest: Snapshot | null = null
let writing: Promise<unknown> = Promise.resolve()
let timer: ReturnType<typeof setTimeout> | undefined

export function scheduleBackup(workspace: string, triage: Triage): void {
  if (!due) restartBackupDelay()
  due = { workspace, triage }
}

/** A backup of much triage takes long enough to be felt between two keys, so typing puts it off. */
export function restartBackupDelay(): void {
  clearTimeout(timer)
  timer = setTimeout(
    () => requestIdleCallback(() => void writeDueBackup(), { timeout: BACKUP_DELAY_MILLISECONDS }),
    BACKUP_DELAY_MILLISECONDS,
  )
}

/** Answers once every backup that was asked for is written, or its failure is shown. */
export function writeDueBackup(): Promise<unknown> {
  if (!due) return writing
  writing = bridge
    .request('backup:write', due.workspace, writeTriageFile(due.triage))
    .catch((error: unknown) =>
      notify(`The triage could not be backed up: ${messageOf(error)}`, { tone: 'error' }),
    )
  newest = due
  due = null
  return writing
}

// The main process waits for this event's answer, so the backup reaches it before it quits.
window.addEventListener('beforeunload', () => void writeDueBackup())

export function rememberNewestBackup(workspace: string, triage: Triage): void {
  newest = { workspace, triage }
}

export function newestBackupWouldUndo(workspace: string, update: Update): boolean {
  return newest?.workspace === workspace && wouldUndo(newest.triage, update)
}

export interface Backup {
  readonly triage: Triage
  /** How many newer backups were damaged. */
  readonly passedOver: number
}

/**
 * The newest backup that is whole. Null when there are none; an error when all are damaged.
 * At most launches it is the same as the `stored` triage, and is then not parsed.
 */
export async function readBackup(workspace: string, stored: Triage): Promise<Backup | null> {
  await writing
  const names = await bridge.request('backup:list', workspace)
  for (const [passedOver, name] of names.entries()) {
    try {
      const text = await bridge.request('backup:read', workspace, name)
      if (text === writeTriageFile(stored)) return { triage: stored, passedOver }
      const { readTriageFile } = await import('@shared/triage/triage-file')
      return { triage: readTriageFile(text), passedOver }
    } catch (error) {
      if (error instanceof NewerFormatError || passedOver === names.length - 1) throw error
    }
  }
  return null
}
