import { count } from '@shared/base/count'
import { importMaps } from '@shared/notes/krel/import-maps'
import { bridge } from '../../base/bridge/bridge'
import { notify } from '../../base/notices/notices'
import { offerUndo } from '../../state/triage/offer-undo'
import { commit } from '../../state/triage/triage-actions'
import { currentReview } from '../../state/workspace/workspace-store'

/** More would fill the window; the command line's `--maps` lists them all. */
const PROBLEMS_NAMED = 5

/** Asks for a folder of krel's override maps, and stores them as decisions in one step. */
export async function chooseAndImportMaps(): Promise<void> {
  const files = await bridge.request('import:maps')
  if (!files) return
  if (files.length === 0) {
    return void notify('That folder holds no YAML files. Choose the folder of the maps themselves.', {
      tone: 'warning',
    })
  }
  const { edits, imported, problems } = importMaps(currentReview(), files)
  if (problems.length > 0) {
    const more = problems.length > PROBLEMS_NAMED ? ' …' : ''
    const named = problems.slice(0, PROBLEMS_NAMED).join(' ')
    notify(`${count(problems.length, 'map was', 'maps were')} not imported. ${named}${more}`, {
      tone: 'warning',
    })
  }
  if (imported === 0) return
  const done = `krel maps for ${count(imported, 'pull request')}`
  const before = currentReview().triage
  commit(`Import ${done}`, edits)
  if (currentReview().triage === before) notify('These maps are already imported.')
  else offerUndo(`Imported ${done}`)
}
