import { formatNumber } from '@shared/base/count'
import { summarize } from '@shared/coverage/assess/summary'
import type { ReactElement } from 'react'
import { runCommand } from '../../../base/commands/commands'
import type { Check } from './use-coverage'

/** The name of the tab: `Coverage (4)`. */
export function coverageTitle(check: Check): string {
  const open =
    check.state === 'checked' ? check.coverage.work.filter(({ status }) => status === 'unnoted') : []
  return open.length > 0 ? `Coverage (${formatNumber(open.length)})` : 'Coverage'
}

/** The figures under the outline. Many folders are no repository, so a problem is told only in the tab. */
export function CoverageLine({ check }: { readonly check: Check }): ReactElement | null {
  if (check.state !== 'checked') return null
  return (
    <button type="button" className="link-button small numeric" onClick={() => runCommand('showCoverage')}>
      In git: {summarize(check.coverage)}
    </button>
  )
}
