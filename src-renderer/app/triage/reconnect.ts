import type { Folder } from '@shared/ipc'
import type { Catalog } from '@shared/model/catalog'
import type { Triage } from '@shared/model/triage'
import { allRecords, EMPTY_TRIAGE, withRecords } from '@shared/triage/records'
import { anchoredTriage, unmatchedTriage } from '@shared/triage/unmatched'
import { bridge } from '../../base/bridge/bridge'
import { notify } from '../../base/notices/notices'
import { readBackup } from '../../state/database/backups'
import { readWorkspace } from '../../state/database/database'
import { recoveriesFrom } from '../../state/database/fuller-copy'
import { useTriage } from '../../state/triage/triage-store'

/** For a folder with no triage yet: offers that of a vanished folder which seems to be this one, moved. */
export async function offerToReconnect(folder: Folder, catalog: Catalog): Promise<void> {
  const { triage: own, refusal } = useTriage.getState()
  if (refusal !== null || allRecords(own).length > 0) return
  for (const missing of await bridge.request('folder:missing')) {
    const triage = await triageOf(missing)
    const anchored = anchoredTriage(triage).length
    const fits =
      anchored > 0 ? unmatchedTriage(catalog, triage).length <= anchored / 2 : missing.name === folder.name
    if (!fits || allRecords(triage).length === 0 || useTriage.getState().workspace !== folder.path) continue
    const reconnect = async (): Promise<void> => (await import('./exchange')).mergeIn(missing.name, triage)
    notify(`Was this folder moved? The triage of ${missing.path}, which is gone, fits its notes.`, {
      tone: 'warning',
      action: { label: 'Reconnect', run: reconnect },
    })
  }
}

async function triageOf({ path }: Folder): Promise<Triage> {
  const stored = withRecords(EMPTY_TRIAGE, (await readWorkspace(path))?.records ?? [])
  // Damaged backups must not keep the database's copy from being offered.
  const backup = await readBackup(path, stored).catch(() => null)
  const records = recoveriesFrom(backup?.triage ?? EMPTY_TRIAGE, stored).map(({ record }) => record)
  return withRecords(stored, records)
}
