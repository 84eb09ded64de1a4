import { count } from '@shared/base/count'
import { messageOf } from '@shared/base/errors'
import type { Folder } from '@shared/ipc'
import type { Triage } from '@shared/model/triage'
import { NewerFormatError } from '@shared/triage/format'
import type { Step } from '@shared/triage/history'
import { EMPTY_TRIAGE, withRecords } from '@shared/triage/records'
import { bridge } from '../../base/bridge/bridge'
import { openDialog } from '../../base/dialogs/dialogs'
import { notify } from '../../base/notices/notices'
import {
  type Backup,
  readBackup,
  rememberNewestBackup,
  scheduleBackup,
  writeDueBackup,
} from '../../state/database/backups'
import { readWorkspace } from '../../state/database/database'
import { changesValue, recoveriesFrom, type Recovery } from '../../state/database/fuller-copy'
import { save, unsavedWrites } from '../../state/database/saving'
import { historyAfter } from '../../state/database/stored-history'
import { NO_TRIAGE, useTriage } from '../../state/triage/triage-store'
import { describeRecoveries } from './describe-recoveries'

interface Loaded {
  readonly triage: Triage
  readonly history: readonly Step[]
}

/** Puts the last folder's triage away and loads this one's. It never fails: the folder opens regardless. */
export async function switchTriage(folder: Folder | null): Promise<void> {
  void writeDueBackup()
  const workspace = folder?.path ?? null
  useTriage.setState({ workspace, ...NO_TRIAGE, firstStepId: Date.now() })
  if (workspace === null) return
  const loaded = await load(workspace).catch((error: unknown) => {
    const refusal = error instanceof NewerFormatError ? error.message : null
    notify(refusal ?? `No triage could be restored for this folder. ${messageOf(error)}`, { tone: 'error' })
    return { refusal }
  })
  const state = useTriage.getState()
  if (state.workspace === workspace && !state.loaded) useTriage.setState({ ...loaded, loaded: true })
}

/** The database and the newest backup may each hold what the other lacks, so the folder opens with both. */
async function load(workspace: string): Promise<Loaded> {
  const unsaved = await unsavedWrites(workspace)
  let isReadable = true
  const stored = await readWorkspace(workspace).catch((error: unknown) => {
    if (error instanceof NewerFormatError) throw error
    isReadable = false
    offerToRebuild(workspace, error)
    return null
  })
  const known = unsaved.reduce(
    (sum, { records, removed }) => withRecords(sum, records, removed),
    withRecords(EMPTY_TRIAGE, stored?.records ?? []),
  )
  const backup = await readBackup(workspace, known).catch((error: unknown) => {
    if (error instanceof NewerFormatError || (!stored && unsaved.length === 0)) throw error
    notify(`No backup of this folder's triage can be read, so a new one is made. ${messageOf(error)}`, {
      tone: 'warning',
    })
    return null
  })

  const recoveries = backup && backup.triage !== known ? recoveriesFrom(backup.triage, known) : []
  const records = recoveries.map(({ record }) => record)
  const triage = withRecords(known, records)
  if (backup) rememberNewestBackup(workspace, backup.triage)
  if (backup && isReadable && records.length > 0) {
    save({ workspace, triage, records, removed: [], steps: [], removedSteps: [] })
    announce(recoveries.filter(changesValue), backup, stored === null)
  }
  // The app may have been killed before its last backup was due.
  if (stored) scheduleBackup(workspace, triage)
  const { history, displaced } = historyAfter(stored?.history ?? [], unsaved)
  if (displaced.length > 0)
    save({ workspace, triage, records: [], removed: [], steps: [], removedSteps: displaced })
  return { triage, history }
}

/** Chromium deletes a database that it finds corrupt, so a folder with backups and no rows has lost them. */
function announce(recoveries: readonly Recovery[], { passedOver }: Backup, wasLost: boolean): void {
  if (recoveries.length === 0) return
  const cause = wasLost ? 'was missing or corrupt' : 'lacked some of your work'
  const damaged = passedOver > 0 ? ` It is older than ${count(passedOver, 'damaged backup')}.` : ''
  notify(
    `The triage database ${cause}. Restored from a backup: ${describeRecoveries(recoveries)}.${damaged}`,
    {
      tone: 'warning',
      action: { label: 'Show', run: () => openDialog(import('./RecoveredDialog'), { recoveries }) },
    },
  )
}

/** The cause may pass (a full disk), so only the user may give the database up. */
function offerToRebuild(workspace: string, cause: unknown): void {
  const rebuild = async (): Promise<void> => {
    await bridge.request('database:delete')
    const { triage } = useTriage.getState()
    save({ workspace, triage, records: [], removed: [], steps: [], removedSteps: [] })
    if ((await unsavedWrites(workspace)).length === 0) notify('The triage database was rebuilt.')
  }
  notify(
    `The triage database cannot be read, so this folder's triage comes from its last backup, if it has one. ${messageOf(cause)}`,
    { tone: 'error', action: { label: 'Rebuild from backups', run: rebuild } },
  )
}
