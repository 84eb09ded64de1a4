import { count } from '@shared/base/count'
import { Copy, Merge, X } from 'lucide-react'
import type { ReactElement } from 'react'
import { runCommand } from '../../base/commands/commands'
import { Button } from '../../base/controls/Button'
import { focusList } from '../../base/controls/focus-list'
import './selection-bar.css'

/** What can be done to the selected changes at once. */
export function SelectionBar({ total }: { readonly total: number }): ReactElement {
  const run = (id: string) => (): void => {
    focusList()
    runCommand(id)
  }
  return (
    <div className="toolbar selection-bar" role="group" aria-label="Selection">
      <b className="grow truncate">{count(total, 'change')} selected</b>
      <Button keys="y" onClick={run('keep')}>
        Keep
      </Button>
      <Button keys="d" onClick={run('drop')}>
        Drop
      </Button>
      <Button keys="t" onClick={run('chooseKind')}>
        Kind…
      </Button>
      <Button icon={Merge} keys="m" disabled={total < 2} onClick={run('merge')}>
        Merge
      </Button>
      <Button icon={Copy} label="Copy as Markdown" keys="$mod+c" onClick={run('copyMarkdown')} />
      <Button
        variant="quiet"
        icon={X}
        label="Clear the selection"
        keys="Escape"
        onClick={run('selectNone')}
      />
    </div>
  )
}
