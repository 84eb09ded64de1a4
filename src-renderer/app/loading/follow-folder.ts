import type { FolderEvent } from '@shared/ipc'
import { fileSettingsOf } from '@shared/triage/file-settings'
import { bridge } from '../../base/bridge/bridge'
import { closeDialog } from '../../base/dialogs/dialogs'
import { useNotices } from '../../base/notices/notices'
import { useTriage } from '../../state/triage/triage-store'
import { NO_WORKSPACE, useWorkspace } from '../../state/workspace/workspace-store'
import { switchTriage } from '../triage/load-triage'
import { FolderSession } from './folder-session'

/** Keeps the workspace in step with what the main process says of the open folder. */
export function followFolder(): void {
  let session: FolderSession | null = null

  const receive = (event: FolderEvent): void => {
    if (event.type !== 'opened' && event.type !== 'closed') return session?.receive(event)
    const folder = event.type === 'opened' ? event.folder : null
    session?.cancel()
    closeDialog()
    useNotices.setState([], true)
    useWorkspace.setState({ folder, ...NO_WORKSPACE })
    document.title = folder ? `${folder.name} – Notesift` : 'Notesift'
    // The subscription is answered after all that was read before it, which may be the whole folder.
    const ready = Promise.all([switchTriage(folder), subscribed])
    session = folder && new FolderSession(folder, ready)
  }

  bridge.on('folder', receive)
  const subscribed = bridge.request('folder:subscribe').then((folder) => {
    if (!folder && !session) useWorkspace.setState({ folder: null })
  })
  useTriage.subscribe(({ triage, loaded }, last) => {
    if (!loaded || (last.loaded && triage.file === last.triage.file)) return
    void bridge.request('folder:configure', fileSettingsOf(triage))
  })
}
