import { PanelLeft, PanelRight } from 'lucide-react'
import type { ReactElement, ReactNode } from 'react'
import { Group, Panel, Separator, useDefaultLayout } from 'react-resizable-panels'
import { create } from 'zustand'
import { useCommands } from '../../base/commands/commands'
import { Button } from '../../base/controls/Button'
import { usePreferences } from '../../state/preferences/preferences'
import './panes.css'

type Side = 'leftPane' | 'rightPane'
/** All that can be put away to make room for a view's list. */
type Pane = Side | 'overview'

/** Too narrow for three panes: a small window at 200% zoom. There, a pane shows only when asked for. */
const NARROW = matchMedia('(width < 860px)')

const useNarrow = create<{ narrow: boolean; shown: Pane | null }>(() => ({
  narrow: NARROW.matches,
  shown: null,
}))
NARROW.addEventListener('change', () => useNarrow.setState({ narrow: NARROW.matches }))

export function usePaneShown(pane: Pane): boolean {
  const { narrow, shown } = useNarrow()
  const preferred = usePreferences((state) => state[pane])
  return narrow ? shown === pane : preferred
}

export function setPaneShown(pane: Pane, shown: boolean): void {
  if (NARROW.matches) useNarrow.setState({ shown: shown ? pane : null })
  else usePreferences.setState({ [pane]: shown })
}

const TOGGLES = {
  leftPane: { label: 'Show or hide the left pane', keys: '[', icon: PanelLeft },
  rightPane: { label: 'Show or hide the right pane', keys: ']', icon: PanelRight },
}

/** For each end of a view's toolbar. */
export function PaneToggle({ side }: { readonly side: Side }): ReactElement {
  const shown = usePaneShown(side)
  return (
    <Button
      variant="quiet"
      {...TOGGLES[side]}
      aria-expanded={shown}
      onClick={() => setPaneShown(side, !shown)}
    />
  )
}

interface PanesProps {
  /** Names the sizes that come back at launch. */
  readonly id: string
  readonly left?: ReactNode
  readonly right?: ReactNode
  /** The right pane's first width, as pixels or a percentage. */
  readonly rightSize?: number | string
  readonly children: ReactNode
}

/** A view's layout: a resizable pane on either side of its list. Each pane is a column that does not scroll. */
export function Panes({ id, left, right, rightSize = '25%', children }: PanesProps): ReactElement {
  const shown = {
    leftPane: usePaneShown('leftPane') && !!left,
    rightPane: usePaneShown('rightPane') && !!right,
  }
  const panelIds = [shown.leftPane && 'left', 'middle', shown.rightPane && 'right'].filter(
    (each) => each !== false,
  )
  const layout = useDefaultLayout({
    id,
    panelIds,
    storage: localStorage,
    onlySaveAfterUserInteractions: true,
  })
  useCommands(
    'Go to',
    (['leftPane', 'rightPane'] as const).map((side) => ({
      id: side,
      ...TOGGLES[side],
      run: () => setPaneShown(side, !shown[side]),
    })),
  )
  return (
    <Group className="panes" defaultLayout={layout.defaultLayout} onLayoutChanged={layout.onLayoutChanged}>
      {shown.leftPane && (
        <>
          <Panel id="left" className="pane side" defaultSize={204} minSize={184} maxSize="40%">
            {left}
          </Panel>
          <Separator className="pane-border" aria-label="Left pane's width" />
        </>
      )}
      <Panel id="middle" className="pane" minSize={240}>
        {children}
      </Panel>
      {shown.rightPane && (
        <>
          <Separator className="pane-border" aria-label="Right pane's width" />
          <Panel id="right" className="pane" defaultSize={rightSize} minSize={264} maxSize="70%">
            {right}
          </Panel>
        </>
      )}
    </Group>
  )
}
