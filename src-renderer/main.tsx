import './styles/tokens.css'
import './styles/base.css'
import './controls/controls.css'
import { StrictMode } from 'react'
import { createRoot } from 'react-dom/client'
import { listenForCommands } from './commands/keyboard'
import { App } from './shell/App'
import { acceptDroppedFolders } from './shell/dropped-folder'
import { reportUnhandledErrors } from './shell/notices'
import { followFolder } from './workspace/follow-folder'

reportUnhandledErrors()
followFolder()
listenForCommands()
acceptDroppedFolders()

createRoot(document.getElementById('root')!).render(
  <StrictMode>
    <App />
  </StrictMode>,
)
