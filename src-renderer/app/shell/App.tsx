import { type ReactElement } from 'react'
import { useDialog } from '../../base/dialogs/dialogs'
import { usePaneShown } from '../../parts/panes/Panes'
import { useWorkspace } from '../../state/workspace/workspace-store'
import { OverviewStrip } from '../overview/OverviewStrip'
import { AppCommands } from './AppCommands'
import { FolderContent } from './FolderContent'
import { Notices } from './Notices'
import './shell.css'
import { StatusBar } from './StatusBar'
import { TopBar } from './TopBar'
import { Welcome } from './Welcome'

export function App(): ReactElement {
  const folder = useWorkspace((state) => state.folder)
  const busy = useWorkspace(
    (state) => state.folder === undefined || (!!state.folder && !state.settled && !state.failure),
  )
  const isReadable = useWorkspace((state) => state.failure === null)
  const showsOverview = usePaneShown('overview')
  const dialog = useDialog((state) => state.dialog)
  return (
    <div className="app">
      <AppCommands />
      {folder && <TopBar folder={folder} />}
      {folder && isReadable && showsOverview && <OverviewStrip key={folder.path} />}
      <main aria-busy={busy}>
        {folder ? <FolderContent key={folder.path} /> : folder === null && <Welcome />}
      </main>
      {folder && <StatusBar />}
      <Notices />
      {dialog}
    </div>
  )
}
