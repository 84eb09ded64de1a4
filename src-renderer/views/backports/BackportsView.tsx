import { CircleCheckBig, Download, GitBranch, Hourglass, SearchX } from 'lucide-react'
import { type ReactElement, useMemo } from 'react'
import { runCommand } from '../../base/commands/commands'
import { Button } from '../../base/controls/Button'
import { EmptyState } from '../../base/controls/EmptyState'
import { Segmented } from '../../base/controls/Segmented'
import { useLastKnown } from '../../base/controls/use-last-known'
import { useIsTyping } from '../../parts/editing/typing-store'
import { useHeld } from '../../parts/editing/use-held'
import { Panes, PaneToggle } from '../../parts/panes/Panes'
import { Facets } from '../../parts/search/Facets'
import { SearchField } from '../../parts/search/SearchField'
import { SelectionBar } from '../../parts/selection/SelectionBar'
import type { ViewProps } from '../../state/navigation/navigation'
import { type ChosenScope, type Surveyed, useBranches } from '../../state/repository/branches-store'
import { useSurvey } from '../../state/repository/use-survey'
import { filterMatrix, type RowsShown, useBackports } from './backports-store'
import './backports.css'
import { BranchPicker } from './BranchPicker'
import { MatrixGrid } from './MatrixGrid'
import { MatrixProject } from './MatrixProject'
import { RowDetail } from './RowDetail'
import { summaryOf } from './summary'
import { useMatrix } from './use-matrix'

const LISTINGS: Readonly<Record<RowsShown, string>> = { all: 'All', missing: 'Missing' }

/** The last matrix stays while the files are surveyed again, and for as long as a comment is typed in it. */
export default function BackportsView({ review }: ViewProps): ReactElement {
  const surveyed = useSurvey(review)
  const fresh = useMemo(() => surveyed && { review, surveyed }, [review, surveyed])
  const shown = useHeld(useLastKnown(fresh), useIsTyping())
  const isStale = shown?.review.clustering !== review.clustering
  return (
    <Backports
      review={isStale ? (shown?.review ?? review) : review}
      surveyed={shown?.surveyed}
      isStale={isStale}
    />
  )
}

interface BackportsProps extends ViewProps {
  readonly surveyed: Surveyed | undefined
  readonly isStale: boolean
}

function Backports({ review, surveyed, isStale }: BackportsProps): ReactElement {
  const { scope: chosen, isReading, problem } = useBranches()
  const { scope = null, survey } = surveyed ?? {}
  const listing = useBackports((state) => state.listing)
  const model = useMatrix(review, survey, isStale)
  const { filter, rows, selection } = model
  const hasNotes = review.catalog.entries.length > 0
  const warnings = [
    ...(problem ? [`${problem} Only the notes were read.`] : []),
    ...(scope?.layout?.history.warnings ?? []),
  ]

  return (
    <Panes
      id="backports"
      left={hasNotes && <Facets filter={filter} />}
      right={<RowDetail review={review} model={model} />}
    >
      <div className="toolbar">
        {hasNotes && <PaneToggle side="leftPane" />}
        <SearchField filter={filter} />
        <Segmented
          label="List"
          value={listing}
          options={LISTINGS}
          onChange={(next) => useBackports.setState({ listing: next })}
        />
        {chosen && <BranchPicker scope={chosen} />}
        <PaneToggle side="rightPane" />
      </div>
      <div className="toolbar matrix-bar">
        {chosen && <MatrixProject scope={chosen} />}
        <p className="matrix-summary small numeric" role="status">
          {scope && scope === chosen && !isReading && !isStale
            ? summaryOf(rows, scope)
            : 'Reading the branches…'}
        </p>
        <Button
          icon={Download}
          label="Export as Markdown"
          disabled={rows.length === 0}
          onClick={() => runCommand('exportMarkdown')}
        >
          Markdown
        </Button>
        <Button
          icon={Download}
          label="Export as CSV"
          disabled={rows.length === 0}
          onClick={() => runCommand('exportCsv')}
        >
          CSV
        </Button>
      </div>
      {warnings.length > 0 && (
        <p className="matrix-warning banner warning" role="alert">
          {warnings.join(' ')}
        </p>
      )}
      <div className="table-area">
        <MatrixGrid review={review} model={model} />
        {rows.length === 0 && <NoRows scope={scope} isFiltered={filter.source !== ''} listing={listing} />}
      </div>
      {selection.length > 0 && <SelectionBar total={selection.length} />}
    </Panes>
  )
}

interface NoRowsProps {
  readonly scope: ChosenScope | null
  readonly isFiltered: boolean
  readonly listing: RowsShown
}

function NoRows({ scope, isFiltered, listing }: NoRowsProps): ReactElement {
  if (!scope)
    return (
      <EmptyState
        icon={Hourglass}
        title="Reading the branches"
        advice="A long history takes a few seconds."
      />
    )
  if (isFiltered) {
    return (
      <EmptyState icon={SearchX} title="Nothing matches" advice="Try fewer words, or take a facet off.">
        <Button onClick={() => filterMatrix('')}>Clear the filter</Button>
      </EmptyState>
    )
  }
  if (listing === 'missing' && scope.known.length > 0)
    return (
      <EmptyState
        icon={CircleCheckBig}
        title="Nothing is missing"
        advice="No branch here lacks a fix that it should have."
      />
    )
  return (
    <EmptyState
      icon={GitBranch}
      title="No changes on release branches"
      advice="Branches are found from versions, tags and refs such as release-1.2. Fetch them, or choose others."
    />
  )
}
