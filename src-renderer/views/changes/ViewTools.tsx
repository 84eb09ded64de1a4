import { ChartColumn, Columns3 } from 'lucide-react'
import { memo, type ReactElement } from 'react'
import { runCommand, useCommands } from '../../base/commands/commands'
import { Button } from '../../base/controls/Button'
import { Segmented } from '../../base/controls/Segmented'
import { openDialog } from '../../base/dialogs/dialogs'
import { PaneToggle } from '../../parts/panes/Panes'
import { moveCursor, useChanges } from './changes-store'

const UNITS = { change: 'Changes', entry: 'Entries' }

function setUnit(unit: keyof typeof UNITS): void {
  moveCursor(useChanges.getState().cursor, { unit })
}

/** The end of the toolbar: how the table is shown, whatever it holds. */
export const ViewTools = memo(function ViewTools(): ReactElement {
  const unit = useChanges((state) => state.unit)
  const chart = useChanges((state) => state.chart)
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
        (await import('../../state/navigation/create-draft')).createDraft([
          { type: 'filter', query: useChanges.getState().source },
        ]),
    },
    { id: 'chooseColumns', label: 'Choose columns…', run: () => openDialog(import('./ColumnsDialog'), {}) },
  ])
  return (
    <>
      <Segmented label="One row for each of the" value={unit} options={UNITS} onChange={setUnit} />
      <span className="tools">
        <Button
          variant="quiet"
          className="when-wide"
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
    </>
  )
})
