import { MENU_COMMANDS } from '@shared/menu'
import { X } from 'lucide-react'
import { lazy, type ReactElement, Suspense, useDeferredValue } from 'react'
import { runCommand } from '../../base/commands/commands'
import { Button } from '../../base/controls/Button'
import { useWorkspace } from '../../state/workspace/workspace-store'
import './overview.css'

const OverviewLines = lazy(() => import('./OverviewLines'))

/** Where the repository stands. Its room is kept from the start, so that no row moves once it has something to say. */
export function OverviewStrip(): ReactElement {
  // Whatever the user came for is painted first: the rows at a launch, and the answer to each key.
  const review = useDeferredValue(
    useWorkspace(({ review, settled }) => (settled ? review : null)),
    null,
  )
  return (
    <section className="overview" aria-label="Overview">
      {/* A boundary that was there already would hold back every deferred render until the lines had loaded. */}
      {review && (
        <Suspense>
          <OverviewLines review={review} />
        </Suspense>
      )}
      <Button
        variant="quiet"
        icon={X}
        label="Hide the overview"
        keys={MENU_COMMANDS.toggleOverview.keys}
        onClick={() => runCommand('toggleOverview')}
      />
    </section>
  )
}
