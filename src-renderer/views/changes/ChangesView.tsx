import { count } from '@shared/base/count'
import type { Search } from '@shared/query/search'
import { SearchX } from 'lucide-react'
import { type ReactElement, useDeferredValue, useEffect, useMemo } from 'react'
import { Button } from '../../base/controls/Button'
import { EmptyState } from '../../base/controls/EmptyState'
import { useLatest } from '../../base/controls/use-latest'
import { useIsEditingInDetail } from '../../parts/detail/detail-store'
import { DetailPane } from '../../parts/detail/DetailPane'
import { Panes, PaneToggle } from '../../parts/panes/Panes'
import { Facets } from '../../parts/search/Facets'
import { SavedViews } from '../../parts/search/SavedViews'
import { SearchField } from '../../parts/search/SearchField'
import { type Filter, useFilter } from '../../parts/search/use-filter'
import type { ViewProps } from '../../state/navigation/navigation'
import { filterChanges, useChanges } from './changes-store'
import './changes.css'
import { SelectionBar } from '../../parts/selection/SelectionBar'
import { ReleaseChart } from './ReleaseChart'
import { Table } from './Table'
import { measureRoom } from './use-columns'
import { moveToLine, useTableModel } from './use-table-model'
import { ViewTools } from './ViewTools'

function adviceFor({ query, review }: Search): string {
  const asksForDate = query.terms.some(({ field }) => field === 'since' || field === 'until')
  return asksForDate && review.catalog.releases.every(({ date }) => date === null)
    ? 'These changelogs give their releases no dates. Filter by version instead.'
    : 'Try fewer words, or take a facet off.'
}

export function ChangesView({ review }: ViewProps): ReactElement {
  const { source, unit, chart, sorting } = useChanges()
  const filter = useFilter(review, source, filterChanges, { unit })
  const laterFilter = useDeferredValue<Filter | null>(filter, null)
  const model = useTableModel(filter.result)

  // A cursor that was never moved stays on the first row. An edit ties it to its note, so that new notes go above it.
  const isEditing = useIsEditingInDetail()
  const latestModel = useLatest(model)
  useEffect(() => {
    if (isEditing) moveToLine(latestModel.current, latestModel.current.cursor)
  }, [isEditing, latestModel])

  // After a new filter or order the rows are painted first, but the detail keeps up with the cursor.
  const { change = null, lead } = model.current?.row ?? {}
  const detail = useMemo(
    () => <DetailPane review={review} change={change} entry={lead} />,
    [review, change, lead],
  )
  const laterDetail = useDeferredValue<ReactElement>(detail, <div />)
  const isListNew = useDeferredValue(sorting) !== sorting || laterFilter?.source !== source

  const [total, noun] = (
    unit === 'change' ? count(model.found, 'change') : count(model.found, 'entry', 'entries')
  ).split(' ')

  return (
    <Panes
      id="changes"
      left={
        <Facets filter={filter}>
          <SavedViews filter={filter} />
        </Facets>
      }
      right={isListNew ? laterDetail : detail}
    >
      <div className="toolbar tightening">
        <PaneToggle side="leftPane" />
        <SearchField filter={filter} />
        <span className="muted small numeric" data-testid="found">
          {total} <span className="when-wide">{noun}</span>
        </span>
        <ViewTools />
      </div>
      {chart && (laterFilter ? <ReleaseChart filter={laterFilter} /> : <div className="chart" />)}
      <div ref={measureRoom} className="table-area">
        <Table filter={filter} model={model} />
        {filter.isWaiting && (
          <p className="empty-state muted" role="status">
            Reading the names in every note…
          </p>
        )}
        {model.found === 0 && !filter.isWaiting && (
          <EmptyState icon={SearchX} title="Nothing matches" advice={adviceFor(filter.result)}>
            <Button onClick={() => filterChanges('')}>Show all changes</Button>
          </EmptyState>
        )}
      </div>
      {model.selected.size > 0 && <SelectionBar total={model.selected.size} />}
    </Panes>
  )
}
