import { comparableProjects, type Comparison } from '@shared/compare/comparison'
import { labelOf } from '@shared/compare/remarks'
import type { Catalog } from '@shared/model/catalog'
import { ArrowLeftRight, FilePlus2 } from 'lucide-react'
import { memo, type ReactElement, useRef } from 'react'
import { useCommands } from '../../base/commands/commands'
import { Button } from '../../base/controls/Button'
import { Segmented } from '../../base/controls/Segmented'
import { PaneToggle } from '../../parts/panes/Panes'
import { ProjectPicker } from '../../parts/versions/ProjectPicker'
import { VersionPicker } from '../../parts/versions/VersionPicker'
import { createDraft } from '../../state/navigation/create-draft'
import { chooseComparison, type Mode, useCompare } from './compare-store'
import { chooseUsesFolder } from './use-names'

const MODES: Record<Mode, string> = { upgrade: 'Upgrade', names: 'Names', sideBySide: 'Side by side' }

interface VersionBarProps {
  readonly catalog: Catalog
  readonly comparison: Comparison
}

/** What is compared, and which question is asked of it. */
export const VersionBar = memo(function VersionBar({ catalog, comparison }: VersionBarProps): ReactElement {
  const mode = useCompare((state) => state.mode)
  const [fromPicker, toPicker] = [useRef<HTMLButtonElement>(null), useRef<HTMLButtonElement>(null)]
  const [project, from, to] = [comparison.project.name, labelOf(comparison.from), labelOf(comparison.to)]
  const otherMode = mode === 'upgrade' ? 'sideBySide' : 'upgrade'
  // A draft has one column, so it cannot be what two columns show.
  const draftLabel = mode === 'sideBySide' ? 'Draft both releases' : 'Turn into a draft'

  const setMode = (next: Mode): void => useCompare.setState({ mode: next, cursor: null })
  const swap = (): void => chooseComparison({ project, from: to, to: from })
  const turnIntoDraft = (): void => {
    const { query, grouping } = useCompare.getState()
    const within = { project: comparison.project.id, ...(query.trim() !== '' && { query }) }
    if (mode === 'sideBySide')
      createDraft(
        [from, to].map((version) => ({ type: 'release', version, ...within })),
        { groupBy: 'kind' },
      )
    else createDraft([{ type: 'upgrade', from, to, ...within }], { groupBy: grouping })
  }
  useCommands('Compare', [
    { id: 'pickFrom', label: 'Choose the first version…', keys: '1', run: () => fromPicker.current?.click() },
    { id: 'pickTo', label: 'Choose the second version…', keys: '2', run: () => toPicker.current?.click() },
    { id: 'swap', label: 'Swap the versions', keys: 's', run: swap },
    {
      id: 'switchMode',
      label: mode === 'upgrade' ? 'Show the notes side by side' : 'Show the upgrade',
      keys: 'e',
      run: () => setMode(otherMode),
    },
    { id: 'showNames', label: 'Show what the upgrade does to each name', run: () => setMode('names') },
    { id: 'chooseUses', label: 'Find what I use…', run: () => void chooseUsesFolder() },
    { id: 'turnIntoDraft', label: draftLabel, run: turnIntoDraft },
  ])

  return (
    <div className="toolbar tightening version-bar">
      <PaneToggle side="leftPane" />
      {catalog.projects.length > 1 && (
        <ProjectPicker
          projects={comparableProjects(catalog)}
          value={comparison.project}
          onChange={({ name }) => chooseComparison({ project: name, from: null, to: null })}
        />
      )}
      <span className="row versions">
        <VersionPicker
          ref={fromPicker}
          label="From"
          project={comparison.project}
          value={from}
          onChange={(version) => chooseComparison({ project, from: version, to })}
        />
        <Button variant="quiet" icon={ArrowLeftRight} label="Swap the versions" keys="s" onClick={swap} />
        <VersionPicker
          ref={toPicker}
          label="To"
          project={comparison.project}
          value={to}
          onChange={(version) => chooseComparison({ project, from, to: version })}
        />
      </span>
      <span className="row wrap question">
        <Segmented label="Question" value={mode} options={MODES} onChange={setMode} />
        <span className="tools pushed">
          <Button variant="quiet" icon={FilePlus2} label={draftLabel} onClick={turnIntoDraft}>
            <span className="when-wide">{draftLabel}</span>
          </Button>
          <PaneToggle side="rightPane" />
        </span>
      </span>
    </div>
  )
})
