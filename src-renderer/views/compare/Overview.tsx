import { formatNumber } from '@shared/base/count'
import type { HeadingRow, ComparisonRow } from '@shared/compare/outline'
import type { Upgrade } from '@shared/compare/upgrade'
import { memo, type ReactElement, useMemo } from 'react'
import { focusList } from '../../base/controls/focus-list'
import { BranchDrawing } from './BranchDrawing'
import { moveToRow, setExpanded } from './compare-store'

interface OverviewProps {
  readonly upgrade: Upgrade
  readonly rows: readonly ComparisonRow[]
  /** Stands in place of the links to the parts. */
  readonly children: ReactElement | null
}

/** The whole comparison at a glance: where the branches part, and how much is in each part of the list. */
export const Overview = memo(function Overview({ upgrade, rows, children }: OverviewProps): ReactElement {
  const parts = useMemo(
    () => rows.filter((row): row is HeadingRow => row.type === 'heading' && row.level === 1),
    [rows],
  )
  const jumpTo = (part: HeadingRow): void => {
    setExpanded(part.key, true)
    moveToRow(part, 'start')
    focusList()
  }
  return (
    <div className="compare-overview">
      <BranchDrawing upgrade={upgrade} />
      {children ?? (
        <nav className="chips" aria-label="Parts of the guide">
          {parts.map((part) => (
            <button
              key={part.key}
              type="button"
              className="chip"
              data-part={part.key}
              data-warning={part.warning || undefined}
              onClick={() => jumpTo(part)}
            >
              {part.title} <b className="numeric">{formatNumber(part.total)}</b>
            </button>
          ))}
        </nav>
      )}
    </div>
  )
})
