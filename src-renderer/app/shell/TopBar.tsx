import { formatNumber } from '@shared/base/count'
import type { Folder } from '@shared/ipc'
import { MENU_COMMANDS, type MenuCommand } from '@shared/menu'
import { Compass, FolderOpen, History, Keyboard, Redo2, Undo2 } from 'lucide-react'
import type { ReactElement } from 'react'
import { runCommand } from '../../base/commands/commands'
import { Button } from '../../base/controls/Button'
import { describeKeys } from '../../base/controls/key-names'
import { usePaneShown } from '../../parts/panes/Panes'
import { showView } from '../../state/navigation/navigation'
import { usePreferences } from '../../state/preferences/preferences'
import { redo, undo } from '../../state/triage/triage-actions'
import { useTriage } from '../../state/triage/triage-store'
import { useWorkspace } from '../../state/workspace/workspace-store'
import { VIEWS } from './views'

export function TopBar({ folder }: { readonly folder: Folder }): ReactElement {
  return (
    <header className="top-bar row">
      <button
        type="button"
        className="folder-name row"
        title={`${folder.path}\nOpen another folder`}
        onClick={() => runCommand('openFolder')}
      >
        <FolderOpen className="muted" />
        <h1 className="truncate">{folder.name}</h1>
      </button>
      <nav className="row grow" aria-label="Views">
        {VIEWS.map((view) => (
          <Tab key={view.id} view={view} />
        ))}
      </nav>
      <OverviewButton />
      <UndoButtons />
      <Button
        variant="quiet"
        icon={History}
        label="Triage history"
        onClick={() => runCommand('showHistory')}
      />
      <Button
        variant="quiet"
        icon={Keyboard}
        label="Keyboard shortcuts"
        keys="?"
        onClick={() => runCommand('showKeys')}
      />
      <Button
        className="roomy-only"
        keys={MENU_COMMANDS.showPalette.keys}
        onClick={() => runCommand('showPalette')}
      >
        Commands
      </Button>
    </header>
  )
}

function Tab({
  view: { id, command, icon: Icon, waiting },
}: {
  readonly view: (typeof VIEWS)[number]
}): ReactElement {
  const current = usePreferences((state) => state.view === id)
  const total = useWorkspace(({ review }) => (review && waiting ? waiting(review) : 0))
  const { label, keys = '' }: MenuCommand = MENU_COMMANDS[command]
  return (
    <button
      type="button"
      className="tab row"
      aria-label={total > 0 ? `${label} ${formatNumber(total)}` : label}
      aria-current={current ? 'page' : undefined}
      title={`${label} (${describeKeys(keys)})`}
      onClick={() => showView(id)}
    >
      <Icon />
      <span className={current ? undefined : 'roomy-only'}>{label}</span>{' '}
      {total > 0 && <span className="badge numeric">{formatNumber(total)}</span>}
    </button>
  )
}

function OverviewButton(): ReactElement {
  const isShown = usePaneShown('overview')
  return (
    <Button
      variant="quiet"
      icon={Compass}
      label="Overview"
      keys={MENU_COMMANDS.toggleOverview.keys}
      aria-pressed={isShown}
      onClick={() => runCommand('toggleOverview')}
    />
  )
}

function UndoButtons(): ReactElement {
  const canUndo = useTriage(({ history }) => history.some((step) => !step.undone))
  const canRedo = useTriage(({ history }) => history.some((step) => step.undone))
  return (
    <>
      <Button variant="quiet" icon={Undo2} {...MENU_COMMANDS.undo} disabled={!canUndo} onClick={undo} />
      <Button variant="quiet" icon={Redo2} {...MENU_COMMANDS.redo} disabled={!canRedo} onClick={redo} />
    </>
  )
}
