import type { Comparison } from '@shared/compare/comparison'
import type { Grouping } from '@shared/compare/grouping'
import { FolderSearch } from 'lucide-react'
import type { ReactElement } from 'react'
import { Button } from '../../base/controls/Button'
import { Segmented } from '../../base/controls/Segmented'
import { SearchField } from '../../parts/search/SearchField'
import type { Filter } from '../../parts/search/use-filter'
import { useCompare } from './compare-store'
import { chooseUsesFolder } from './use-names'

const GROUPING_LABELS: Record<Grouping, string> = {
  kind: 'By kind',
  release: 'By release',
  group: 'By group',
}

interface FilterBarProps {
  readonly filter: Filter
  readonly comparison: Comparison
}

export function FilterBar({ filter, comparison: { from, to } }: FilterBarProps): ReactElement {
  const { mode, grouping, earlier } = useCompare()
  return (
    <div className="toolbar tightening">
      <SearchField filter={filter} />
      {mode === 'upgrade' && (
        <Segmented
          label="Grouping"
          value={grouping}
          options={GROUPING_LABELS}
          onChange={(next) => useCompare.setState({ grouping: next })}
        />
      )}
      {mode !== 'sideBySide' && (
        <Button icon={FolderSearch} label="Find what I use…" onClick={() => void chooseUsesFolder()}>
          <span className="when-wide">Find what I use…</span>
        </Button>
      )}
      {mode === 'sideBySide' && (from.prerelease || to.prerelease) && (
        <label className="row">
          <input
            type="checkbox"
            checked={earlier}
            onChange={(event) => useCompare.setState({ earlier: event.target.checked })}
          />
          Include earlier pre-releases
        </label>
      )}
    </div>
  )
}
