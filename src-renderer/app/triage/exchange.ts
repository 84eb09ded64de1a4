import type { Triage } from '@shared/model/triage'
import { planMerge } from '@shared/triage/merge-triage'
import { readTriageFile, writeTriageFile } from '@shared/triage/triage-file'
import { bridge } from '../../base/bridge/bridge'
import { openDialog } from '../../base/dialogs/dialogs'
import { notify } from '../../base/notices/notices'
import { endSpell } from '../../state/triage/triage-actions'
import { useTriage } from '../../state/triage/triage-store'

export async function exportTriage(): Promise<void> {
  endSpell()
  const text = writeTriageFile(useTriage.getState().triage)
  const path = await bridge.request('export:file', { name: 'triage.jsonl', text })
  if (path !== null) notify(`Exported the triage to ${path}`)
}

export async function importTriage(): Promise<void> {
  const file = await bridge.request('import:file', 'triage')
  if (file) await mergeIn(file.name, readTriageFile(file.text))
}

/** Shows what merging in other triage would do, and leaves it to the user to go ahead. */
export async function mergeIn(source: string, incoming: Triage): Promise<void> {
  endSpell()
  const plan = planMerge(useTriage.getState().triage, incoming)
  if (plan.updates.length + plan.disputes.length > 0)
    await openDialog(import('./ImportDialog'), { source, plan })
  else notify(`Nothing to import: you already have everything in ${source}.`)
}
