import type { Folder } from '@shared/ipc'
import { count } from '@shared/model/count'
import { messageOf } from '@shared/model/errors'
import type { Triage } from '@shared/model/triage'
import { NewerFormatError } from '@shared/triage/format'
import type { Step } from '@shared/triage/history'
import { EMPTY_TRIAGE, withRecords } from '@shared/triage/records'
import { bridge } from '../bridge'
import { notify } from '../shell/notices'
import { readBackup, scheduleBackup, writeDueBackup } from './backups'
import { readWorkspace } from './database'
import { save, unsavedWrites } from './saving'
import { NO_TRIAGE, useTriage } from './triage-store'

interface Loaded {
  readonly triage: Triage
  readonly history: readonly Step[]
}

/** Puts the last folder's triage away and loads this one's. It never fails: the folder opens regardless. */
export async function switchTriage(folder: Folder | null): Promise<void> {
  writeDueBackup()
  const workspace = folder?.path ?? null
  useTriage.setState({ workspace, ...NO_TRIAGE })
  if (workspace === null) return
  const loaded = await load(workspace).catch((error: unknown) => {
    const refusal = error instanceof NewerFormatError ? error.message : null
    notify(refusal ?? `No triage could be restored for this folder. ${messageOf(error)}`, { tone: 'error' })
    return { refusal }
  })
  const state = useTriage.getState()
  if (state.workspace === workspace && !state.loaded) useTriage.setState({ ...loaded, loaded: true })
}

async function load(workspace: string): Promise<Loaded> {
  const unsaved = await unsavedWrites(workspace)
  let stored
  try {
    stored = await readWorkspace(workspace)
  } catch (error) {
    if (error instanceof NewerFormatError) throw error
    offerToRebuild(workspace, error)
    return { triage: (await readBackup(workspace))?.triage ?? EMPTY_TRIAGE, history: [] }
  }
  if (!stored) return { triage: await restore(workspace), history: [] }
  const triage = unsaved.reduce(
    (sum, { records, removed }) => withRecords(sum, records, removed),
    withRecords(EMPTY_TRIAGE, stored.records),
  )
  // The app may have been killed before its last backup was due.
  scheduleBackup(workspace, triage)
  return { triage, history: stored.history }
}

/** Chromium deletes a database that it finds corrupt, so a folder with backups and no rows has lost them. */
async function restore(workspace: string): Promise<Triage> {
  const backup = await readBackup(workspace)
  if (!backup) return EMPTY_TRIAGE
  saveWhole(workspace, backup.triage)
  const damaged =
    backup.passedOver > 0 ? ` It is older than ${count(backup.passedOver, 'damaged backup')}.` : ''
  notify(
    `The triage database was missing or corrupt, so this folder's triage was restored from a backup.${damaged}`,
    {
      tone: 'warning',
    },
  )
  return backup.triage
}

/** The cause may pass (a full disk), so only the user may give the database up. */
function offerToRebuild(workspace: string, cause: unknown): void {
  const rebuild = async (): Promise<void> => {
    await bridge.request('database:delete')
    saveWhole(workspace, useTriage.getState().triage)
    if ((await unsavedWrites(workspace)).length === 0) notify('The triage database was rebuilt.')
  }
  notify(
    `The triage database cannot be read, so this folder's triage comes from its last backup, if it has one. ${messageOf(cause)}`,
    { tone: 'error', action: { label: 'Rebuild from backups', run: rebuild } },
  )
}

function saveWhole(workspace: string, triage: Triage): void {
  save({ workspace, triage, records: [], removed: [], steps: [], removedSteps: [] })
}
