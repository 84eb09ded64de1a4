import { messageOf } from '@shared/model/errors'
import type { Triage } from '@shared/model/triage'
import { NewerFormatError } from '@shared/triage/format'
import { writeTriageFile } from '@shared/triage/write-triage-file'
import { bridge } from '../bridge'
import { notify } from '../shell/notices'

/** Long enough that a run of decisions makes one backup. */
const BACKUP_DELAY_MILLISECONDS = 3000

let due: { workspace: string; triage: Triage } | null = null

export function scheduleBackup(workspace: string, triage: Triage): void {
  if (!due)
    setTimeout(
      () => requestIdleCallback(writeDueBackup, { timeout: BACKUP_DELAY_MILLISECONDS }),
      BACKUP_DELAY_MILLISECONDS,
    )
  due = { workspace, triage }
}

export function writeDueBackup(): void {
  if (!due) return
  bridge
    .request('backup:write', due.workspace, writeTriageFile(due.triage))
    .catch((error: unknown) =>
      notify(`The triage could not be backed up: ${messageOf(error)}`, { tone: 'error' }),
    )
  due = null
}

window.addEventListener('pagehide', writeDueBackup)

export interface Backup {
  readonly triage: Triage
  /** How many newer backups were damaged. */
  readonly passedOver: number
}

/** The newest backup that is whole. Null when there are none; an error when all are damaged. */
export async function readBackup(workspace: string): Promise<Backup | null> {
  const names = await bridge.request('backup:list', workspace)
  for (const [passedOver, name] of names.entries()) {
    const { readTriageFile } = await import('@shared/triage/triage-file')
    try {
      return { triage: readTriageFile(await bridge.request('backup:read', workspace, name)), passedOver }
    } catch (error) {
      if (error instanceof NewerFormatError || passedOver === names.length - 1) throw error
    }
  }
  return null
}
