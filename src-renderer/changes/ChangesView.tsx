import { count } from '@shared/model/count'
import { ChartColumn, Columns3, SearchX } from 'lucide-react'
import { type ReactElement, useDeferredValue } from 'react'
import { runCommand, useCommands } from '../commands/commands'
import { Button } from '../controls/Button'
import { EmptyState } from '../controls/EmptyState'
import { Segmented } from '../controls/Segmented'
import { DetailPane } from '../detail/DetailPane'
import { Facets } from '../search/Facets'
import { SavedViews } from '../search/SavedViews'
import { SearchField } from '../search/SearchField'
import { type Filter, useFilter } from '../search/use-filter'
import { openDialog } from '../shell/dialogs'
import { Panes, PaneToggle } from '../shell/Panes'
import type { ViewProps } from '../shell/views'
import { filterChanges, moveCursor, useChanges } from './changes-store'
import './changes.css'
import { ReleaseChart } from './ReleaseChart'
import { SelectionBar } from './SelectionBar'
import { Table } from './Table'
import { useTableModel } from './use-table-model'

const UNITS = { change: 'Changes', entry: 'Entries' }

export function ChangesView({ review }: ViewProps): ReactElement {
  const { source, unit, chart, cursor } = useChanges()
  const filter = useFilter(review, source, filterChanges, { unit })
  const laterFilter = useDeferredValue<Filter | null>(filter, null)
  const model = useTableModel(filter.result)
  const setUnit = (next: typeof unit): void => moveCursor(cursor, { unit: next })

  useCommands('Table', [
    {
      id: 'switchUnit',
      label: unit === 'change' ? 'Show one row per entry' : 'Show one row per change',
      keys: 'e',
      run: () => setUnit(unit === 'change' ? 'entry' : 'change'),
    },
    { id: 'toggleChart', label: 'Show or hide the chart', run: () => useChanges.setState({ chart: !chart }) },
    {
      id: 'draftFilter',
      label: 'Turn this filter into a draft',
      run: async () =>
        (await import('../notes/create-draft')).createDraft([{ type: 'filter', query: source }]),
    },
    { id: 'chooseColumns', label: 'Choose columns…', run: () => openDialog(import('./ColumnsDialog'), {}) },
  ])

  return (
    <Panes
      id="changes"
      left={
        <Facets filter={filter}>
          <SavedViews filter={filter} />
        </Facets>
      }
      right={<DetailPane review={review} change={model.current?.row.change ?? null} />}
    >
      <div className="toolbar">
        <PaneToggle side="leftPane" />
        <SearchField filter={filter} />
        <span className="muted small numeric" data-testid="found">
          {unit === 'change' ? count(model.found, 'change') : count(model.found, 'entry', 'entries')}
        </span>
        <Segmented label="One row for each of the" value={unit} options={UNITS} onChange={setUnit} />
        <span className="tools">
          <Button
            variant="quiet"
            icon={ChartColumn}
            label="Show or hide the chart"
            aria-expanded={chart}
            onClick={() => runCommand('toggleChart')}
          />
          <Button
            variant="quiet"
            icon={Columns3}
            label="Choose columns"
            onClick={() => runCommand('chooseColumns')}
          />
          <PaneToggle side="rightPane" />
        </span>
      </div>
      {chart && (laterFilter ? <ReleaseChart filter={laterFilter} /> : <div className="chart" />)}
      <div className="table-area">
        <Table filter={filter} model={model} />
        {model.found === 0 && (
          <EmptyState icon={SearchX} title="Nothing matches" advice="Try fewer words, or take a facet off.">
            <Button onClick={() => filterChanges('')}>Show all changes</Button>
          </EmptyState>
        )}
      </div>
      {model.selected.size > 0 && <SelectionBar total={model.selected.size} />}
    </Panes>
  )
}
