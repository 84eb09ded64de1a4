import { groupBy } from '@shared/base/collections'
import { formatNumber } from '@shared/base/count'
import { type Difference, DIFFERENCES, type AlignedChange, type Sides } from '@shared/compare/alignment'
import type { ComparisonRow } from '@shared/compare/outline'
import { labelOf } from '@shared/compare/remarks'
import type { Release } from '@shared/model/catalog'
import { ChevronDown, ChevronUp } from 'lucide-react'
import { type ReactElement, useMemo } from 'react'
import { useCommands } from '../../base/commands/commands'
import { Button } from '../../base/controls/Button'
import { notify } from '../../base/notices/notices'
import { moveToRow, toggleDifference, useCompare } from './compare-store'

export const DIFFERENCE_LABELS: Readonly<Record<Difference, string>> = {
  leftOnly: 'Left only',
  rightOnly: 'Right only',
  reworded: 'Reworded',
  identical: 'Identical',
}

const differs = (row: ComparisonRow): boolean => row.type === 'pair' && row.pair.difference !== 'identical'

interface DifferenceTogglesProps {
  readonly pairs: readonly AlignedChange[]
  readonly rows: readonly ComparisonRow[]
  readonly cursor: number
}

export function DifferenceToggles({ pairs, rows, cursor }: DifferenceTogglesProps): ReactElement {
  const hidden = useCompare((state) => state.hidden)
  const byDifference = useMemo(() => groupBy(pairs, (pair) => pair.difference), [pairs])
  const go = (row: ComparisonRow | undefined, where: string): void => {
    if (row) moveToRow(row)
    else notify(`No difference ${where} this row.`)
  }
  const next = {
    id: 'nextDifference',
    label: 'Next difference',
    keys: '.',
    run: () => go(rows.slice(cursor + 1).find(differs), 'below'),
  }
  const previous = {
    id: 'previousDifference',
    label: 'Previous difference',
    keys: ',',
    run: () => go(rows.slice(0, cursor).findLast(differs), 'above'),
  }
  useCommands('Differences', [next, previous])
  return (
    <div className="chips" role="group" aria-label="Rows to show">
      {DIFFERENCES.map((difference) => (
        <button
          key={difference}
          type="button"
          className="chip"
          data-difference={difference}
          aria-pressed={!hidden.includes(difference)}
          onClick={() => toggleDifference(difference)}
        >
          {DIFFERENCE_LABELS[difference]}{' '}
          <b className="numeric">{formatNumber(byDifference.get(difference)?.length ?? 0)}</b>
        </button>
      ))}
      <span className="tools">
        <Button
          variant="quiet"
          icon={ChevronUp}
          label={previous.label}
          keys={previous.keys}
          onClick={previous.run}
        />
        <Button variant="quiet" icon={ChevronDown} label={next.label} keys={next.keys} onClick={next.run} />
      </span>
    </div>
  )
}

export function ColumnTitles({ sides }: { readonly sides: Sides }): ReactElement {
  return (
    <div className="column-titles numeric">
      <span />
      {[titleOf(sides.left), titleOf(sides.right)].map((title, column) => (
        <span key={column} className="truncate" title={title}>
          {title}
        </span>
      ))}
    </div>
  )
}

/** `1.33.0`, or `1.33.0-alpha.1 to 1.33.0-rc.1`. */
function titleOf(releases: readonly Release[]): string {
  return releases
    .filter((_, index) => index === 0 || index === releases.length - 1)
    .map(labelOf)
    .join(' to ')
}
