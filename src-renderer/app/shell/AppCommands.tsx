import { bridge } from '../../base/bridge/bridge'
import { menuCommand, useCommands } from '../../base/commands/commands'
import { focusList } from '../../base/controls/focus-list'
import { TEXT_FIELD } from '../../base/controls/text-field'
import { openDialog } from '../../base/dialogs/dialogs'
import { setPaneShown, usePaneShown } from '../../parts/panes/Panes'
import { showView } from '../../state/navigation/navigation'
import { redo, undo } from '../../state/triage/triage-actions'
import { useWorkspace } from '../../state/workspace/workspace-store'
import { VIEWS } from './views'

/** Undo from the menu means the text field's own undo while the user is typing. */
function inTextOr(action: 'undo' | 'redo', otherwise: () => void): () => unknown {
  return () => (document.activeElement?.matches(TEXT_FIELD) ? document.execCommand(action) : otherwise())
}

function showOverview(shown: boolean): void {
  // The keys must not be lost with the strip.
  if (document.activeElement?.closest('.overview')) focusList()
  setPaneShown('overview', shown)
}

/** The commands that work in every view. */
export function AppCommands(): null {
  const open = useWorkspace((state) => !!state.folder)
  const read = useWorkspace((state) => state.review !== null)
  const hasOverview = usePaneShown('overview')
  const exchange = (): Promise<typeof import('../triage/exchange')> => import('../triage/exchange')
  useCommands('Folder', [
    menuCommand('openFolder', () => bridge.request('folder:choose')),
    menuCommand('openSample', () => bridge.request('folder:open-sample')),
    menuCommand('closeFolder', () => bridge.request('folder:close'), open),
    menuCommand('toggleOverview', () => showOverview(!hasOverview), open),
    menuCommand('showFiles', () => openDialog(import('../files/FilesDialog'), {}), read),
  ])
  useCommands('Triage', [
    menuCommand('undo', inTextOr('undo', undo), open),
    menuCommand('redo', inTextOr('redo', redo), open),
    menuCommand('showHistory', () => openDialog(import('../triage/HistoryDialog'), {}), read),
    menuCommand('importTriage', async () => (await exchange()).importTriage(), read),
    menuCommand(
      'importMaps',
      async () => (await import('../triage/import-maps')).chooseAndImportMaps(),
      read,
    ),
    menuCommand('exportTriage', async () => (await exchange()).exportTriage(), open),
    {
      id: 'showUnmatched',
      label: 'Triage that matches no note',
      enabled: read,
      run: () => openDialog(import('../triage/UnmatchedDialog'), {}),
    },
  ])
  useCommands('Go to', [
    ...VIEWS.map(({ id, command }) => menuCommand(command, () => showView(id), open)),
    menuCommand('showPalette', () => openDialog(import('../../base/commands/Palette'), {})),
    { ...menuCommand('showKeys', () => openDialog(import('../../base/commands/KeySheet'), {})), keys: '?' },
  ])
  return null
}
