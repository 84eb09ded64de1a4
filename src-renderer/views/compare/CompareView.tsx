import { distinct } from '@shared/base/collections'
import { type Comparison, comparisonOf } from '@shared/compare/comparison'
import type { Touch } from '@shared/compare/guide-lines'
import { type ComparisonRow, entryOfRow } from '@shared/compare/outline'
import { labelOf, warningsOf } from '@shared/compare/remarks'
import type { Review } from '@shared/model/review'
import { Equal, GitCompareArrows, SearchX } from 'lucide-react'
import { type ReactElement, useMemo } from 'react'
import { Button } from '../../base/controls/Button'
import { EmptyState } from '../../base/controls/EmptyState'
import { useIsEditingInDetail } from '../../parts/detail/detail-store'
import { DetailPane } from '../../parts/detail/DetailPane'
import { useHeld } from '../../parts/editing/use-held'
import { Panes } from '../../parts/panes/Panes'
import { Facets } from '../../parts/search/Facets'
import { SelectionBar } from '../../parts/selection/SelectionBar'
import type { ViewProps } from '../../state/navigation/navigation'
import { useCompare } from './compare-store'
import './compare.css'
import { ComparisonList } from './ComparisonList'
import { ColumnTitles, DifferenceToggles } from './Differences'
import { FilterBar } from './FilterBar'
import { Touches } from './NameContent'
import { Overview } from './Overview'
import { useComparison } from './use-comparison'
import { UsesBar } from './UsesBar'
import { VersionBar } from './VersionBar'

export default function CompareView({ review }: ViewProps): ReactElement {
  const { project, from, to } = useCompare()
  const comparison = useMemo(
    () => comparisonOf(review.catalog, { project, from, to }),
    [review.catalog, project, from, to],
  )
  const current = comparison && { review, comparison }
  // An open editor outlives the releases that are compared.
  const held = useHeld(current, useIsEditingInDetail())
  const shown = current ?? held
  if (shown) return <Compared {...shown} />
  return (
    <EmptyState
      icon={GitCompareArrows}
      title="Nothing to compare yet"
      advice="A comparison needs two releases of one project. If they are in files that were read as separate projects, regroup them under Files and problems."
    />
  )
}

function Compared({
  review,
  comparison,
}: {
  readonly review: Review
  readonly comparison: Comparison
}): ReactElement {
  const model = useComparison(review, comparison)
  const { upgrade, sides, filter, rows, pairs, found } = model
  const { cursor: cursorKey, selected, mode } = useCompare()
  const cursor = useMemo(() => {
    const index = rows.findIndex((row) => row.key === cursorKey)
    return index >= 0
      ? index
      : Math.max(
          0,
          rows.findIndex((row) => row.change),
        )
  }, [rows, cursorKey])
  // A key must never act on a change that the filter hides.
  const selection = useMemo(
    () => distinct(rows.flatMap(({ change }) => (change && selected.has(change.id) ? change : []))),
    [rows, selected],
  )
  const listKey = [
    comparison.project.name,
    labelOf(comparison.from),
    labelOf(comparison.to),
    mode,
    filter.source,
  ].join()

  const current = rows[cursor]
  const touches = touchesAt(current)
  const isReading = filter.isWaiting || (mode === 'names' && found.names === null)

  return (
    <Panes
      id="compare"
      left={<Facets filter={filter} />}
      right={
        <DetailPane review={review} change={current?.change ?? null} entry={current && entryOfRow(current)}>
          {touches && (
            <section className="banner" aria-label="In your files">
              <h2 className="section-title">In your files</h2>
              <Touches touches={touches} whole />
            </section>
          )}
        </DetailPane>
      }
    >
      <VersionBar catalog={review.catalog} comparison={comparison} />
      <FilterBar filter={filter} comparison={comparison} />
      <Overview upgrade={upgrade} rows={rows}>
        {sides && <DifferenceToggles pairs={pairs} rows={rows} cursor={cursor} />}
      </Overview>
      {!sides && <Warnings messages={warningsOf(upgrade)} />}
      {!sides && <UsesBar upgrade={upgrade} {...found} />}
      {sides && <ColumnTitles sides={sides} />}
      <div className="table-area">
        <ComparisonList
          listKey={listKey}
          review={review}
          rows={rows}
          cursor={cursor}
          selection={selection}
          pattern={filter.pattern}
        />
        {rows.length === 0 && !isReading && (
          <NoRows
            filtered={filter.source !== '' || pairs.length > 0}
            ofNames={mode === 'names'}
            same={comparison.from === comparison.to}
          />
        )}
      </div>
      {selection.length > 0 && <SelectionBar total={selection.length} />}
    </Panes>
  )
}

function Warnings({ messages }: { readonly messages: readonly string[] }): ReactElement | null {
  if (messages.length === 0) return null
  return (
    <div className="compare-warnings banner warning" role="alert" tabIndex={0}>
      {messages.map((message) => (
        <p key={message}>{message}</p>
      ))}
    </div>
  )
}

function touchesAt(row: ComparisonRow | undefined): readonly Touch[] | undefined {
  if (row?.type === 'name') return row.uses && [{ name: row.name.name, step: row.name.net, ...row.uses }]
  return row?.type === 'line' ? row.line.touches : undefined
}

interface NoRowsProps {
  readonly filtered: boolean
  readonly ofNames: boolean
  readonly same: boolean
}

function NoRows({ filtered, ofNames, same }: NoRowsProps): ReactElement {
  if (!filtered) {
    const advice = same
      ? 'Both sides are the same version.'
      : ofNames
        ? 'What this upgrade gains names no flag, option or other name.'
        : 'The files announce nothing between these versions.'
    return <EmptyState icon={Equal} title="No difference" advice={advice} />
  }
  return (
    <EmptyState icon={SearchX} title="Nothing matches" advice="The filter or the toggles hide every change.">
      <Button onClick={() => useCompare.setState({ query: '', hidden: [] })}>
        Show the whole comparison
      </Button>
    </EmptyState>
  )
}
