import './base/styles/tokens.css'
import './base/styles/base.css'
import './base/controls/controls.css'
import { StrictMode } from 'react'
import { createRoot } from 'react-dom/client'
import { listenForCommands } from './base/commands/keyboard'
import { App } from './app/shell/App'
import { acceptDroppedFolders } from './app/shell/dropped-folder'
import { reportUnhandledErrors } from './base/notices/notices'
import { followFolder } from './app/loading/follow-folder'

reportUnhandledErrors()
followFolder()
listenForCommands()
acceptDroppedFolders()

createRoot(document.getElementById('root')!).render(
  <StrictMode>
    <App />
  </StrictMode>,
)
