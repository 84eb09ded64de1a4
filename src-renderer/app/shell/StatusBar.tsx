import { count, formatNumber } from '@shared/base/count'
import type { Review } from '@shared/model/review'
import { unmatchedTriage } from '@shared/triage/unmatched'
import { overruledVerdicts } from '@shared/triage/verdicts'
import { Check, CircleAlert, Files, Unlink } from 'lucide-react'
import { lazy, type ReactElement, Suspense, useDeferredValue, useMemo } from 'react'
import { runCommand } from '../../base/commands/commands'
import { retrySaving, useSaving } from '../../state/database/saving'
import { useTriage } from '../../state/triage/triage-store'
import { useWorkspace } from '../../state/workspace/workspace-store'

/** Proposing a version takes code that the launch can do without. */
const NextReleaseButton = lazy(() => import('./NextReleaseButton'))

export function StatusBar(): ReactElement {
  const review = useWorkspace((state) => state.review)
  const readable = useWorkspace((state) => state.settled && state.failure === null)
  // The first rows are painted before the button's code is asked for.
  const mayPropose = useDeferredValue(readable, false) && readable
  return (
    <footer className="status-bar small muted numeric">
      <div className="row" role="status">
        <Progress />
        {review && readable && <Totals review={review} />}
        <span className="grow" />
        {review && mayPropose && (
          <Suspense>
            <NextReleaseButton review={review} />
          </Suspense>
        )}
        <SavingState />
      </div>
    </footer>
  )
}

function Progress(): ReactElement | null {
  const progress = useWorkspace((state) => state.progress)
  if (!progress) return null
  const { step, done, total } = progress
  const label =
    step === 'reading' ? `Reading ${formatNumber(done)} of ${count(total, 'file')}` : 'Finding duplicates'
  return (
    <span className="row">
      <progress
        className="meter"
        aria-label="Progress"
        value={step === 'reading' ? done : total}
        max={total}
      />
      {label}…
    </span>
  )
}

function Totals({ review: { catalog, clustering, triage } }: { readonly review: Review }): ReactElement {
  const read = catalog.files.filter((file) => file.status === 'read').length
  const problems = useMemo(
    () => catalog.diagnostics.filter((each) => each.severity !== 'info').length,
    [catalog],
  )
  const unmatched = useMemo(() => unmatchedTriage(catalog, triage).length, [catalog, triage])
  const { verdict } = triage
  const overruled = useMemo(
    () => overruledVerdicts(catalog, clustering, verdict).length,
    [catalog, clustering, verdict],
  )
  return (
    <>
      <span className="truncate roomy-only">
        {count(catalog.entries.length, 'entry', 'entries')} in {count(catalog.releases.length, 'release')}{' '}
        make {count(clustering.changes.length, 'change')}
      </span>
      <button type="button" className="row" onClick={() => runCommand('showFiles')}>
        <Files />
        {count(read, 'file')}
        {problems > 0 && <span className="warning">· {count(problems, 'problem')}</span>}
      </button>
      {overruled > 0 && (
        <button type="button" className="row bad" onClick={() => runCommand('showUnmatched')}>
          <CircleAlert />
          {count(overruled, 'merge')} in conflict
        </button>
      )}
      {unmatched > 0 && (
        <button type="button" className="row warning" onClick={() => runCommand('showUnmatched')}>
          <Unlink />
          {formatNumber(unmatched)} unmatched
        </button>
      )}
    </>
  )
}

function SavingState(): ReactElement | null {
  const { waiting, failure } = useSaving()
  const loaded = useTriage((state) => state.loaded)
  const refusal = useTriage((state) => state.refusal)
  if (refusal !== null)
    return (
      <span className="bad" title={refusal}>
        Triage is off
      </span>
    )
  if (failure !== null) {
    return (
      <button type="button" className="row bad" title={failure} onClick={retrySaving}>
        <CircleAlert />
        {count(waiting, 'edit')} not stored. Try again
      </button>
    )
  }
  if (waiting > 0) return <span>Saving…</span>
  if (!loaded) return null
  // The space keeps this word apart from the one before it for a screen reader.
  return (
    <span className="row">
      {' '}
      <Check />
      Saved
    </span>
  )
}
