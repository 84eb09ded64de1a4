import './base/styles/tokens.css'
import './base/styles/base.css'
import './base/controls/controls.css'
import './base/controls/rows.css'
import { StrictMode } from 'react'
import { createRoot } from 'react-dom/client'
import { followFolder } from './app/loading/follow-folder'
import { App } from './app/shell/App'
import { acceptDroppedFolders } from './app/shell/dropped-folder'
import { listenForCommands } from './base/commands/keyboard'
import { reportUnhandledErrors } from './base/notices/notices'

reportUnhandledErrors()
followFolder()
listenForCommands()
acceptDroppedFolders()

createRoot(document.getElementById('root')!).render(
  <StrictMode>
    <App />
  </StrictMode>,
)
