import type { Folder } from '@shared/ipc'
import { MENU_COMMANDS } from '@shared/menu'
import { Folder as FolderIcon, FolderOpen } from 'lucide-react'
import { type ReactElement, useEffect, useState } from 'react'
import icon from '../../../resources/icon.svg'
import { bridge } from '../../base/bridge/bridge'
import { runCommand } from '../../base/commands/commands'
import { Button } from '../../base/controls/Button'

export function Welcome(): ReactElement {
  const [recent, setRecent] = useState<readonly Folder[]>([])
  useEffect(() => void bridge.request('folder:recent').then(setRecent), [])
  return (
    <div className="welcome stack">
      <img src={icon} alt="" width={56} height={56} />
      <h1>Notesift</h1>
      <p className="muted">
        Open a repository or a folder of changelogs, or drop one on this window. See each change once, decide
        what matters, compare versions and write the next release. No file changes until you have seen the
        diff.
      </p>
      <div className="row wrap">
        <Button
          variant="primary"
          icon={FolderOpen}
          keys={MENU_COMMANDS.openFolder.keys}
          onClick={() => runCommand('openFolder')}
        >
          Open a folder…
        </Button>
        <Button onClick={() => runCommand('openSample')}>Try the sample</Button>
      </div>
      {recent.length > 0 && (
        <section aria-label="Recent folders">
          <h2 className="section-title">Recent</h2>
          {recent.map(({ path, name }) => (
            <button
              key={path}
              type="button"
              className="row"
              title={path}
              onClick={() => void bridge.request('folder:open-recent', path)}
            >
              <FolderIcon className="muted" />
              <span className="truncate recent-name">{name}</span>
              <span className="muted small truncate">{path}</span>
            </button>
          ))}
        </section>
      )}
    </div>
  )
}
