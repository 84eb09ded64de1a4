import type { Project } from '@shared/model/catalog'
import type { Range, ReleaseRange } from '@shared/model/draft'
import type { Review } from '@shared/model/review'
import { editDraft } from '@shared/notes/document/drafts'
import { projectOfRange } from '@shared/notes/scope/range-project'
import { comingRange, newestRange } from '@shared/notes/scope/ranges'
import { releasedTogether } from '@shared/notes/scope/release-scope'
import { queryFromStore, queryToStore } from '@shared/query/stored-query'
import { Plus, X } from 'lucide-react'
import type { ReactElement } from 'react'
import { Button } from '../../../base/controls/Button'
import { notify } from '../../../base/notices/notices'
import { TextInput } from '../../../parts/editing/fields'
import { VersionPicker } from '../../../parts/versions/VersionPicker'

interface ScopeEditorProps {
  readonly review: Review
  /** The stored draft that has this scope. A draft that is yet to be started has no id. */
  readonly draft?: string
  readonly scope: readonly Range[]
  readonly onChange: (scope: readonly Range[]) => void
}

const TYPES: Readonly<Record<Range['type'], string>> = {
  release: 'Release',
  upgrade: 'Upgrade',
  filter: 'Filter',
}

/** A draft's project, or any, so that a draft whose project is gone can be pointed at another. */
function projectOf(review: Review, range: Range): Project {
  const first = review.catalog.projects[0]!
  try {
    return range.type === 'filter' ? first : projectOfRange(review, range).project
  } catch {
    return first
  }
}

/** Chooses the releases, upgrades and filters that a draft holds. */
export function ScopeEditor({ review, draft, scope, onChange }: ScopeEditorProps): ReactElement {
  const { projects } = review.catalog
  const named = new Set(
    scope.flatMap((range) => (range.type === 'filter' ? [] : projectOf(review, range).id)),
  )
  const [first] = scope
  const addSiblings = (range: ReleaseRange): void => {
    const siblings = releasedTogether(review, range).filter(({ project }) => !named.has(project))
    if (siblings.length > 0) onChange([...scope, ...siblings])
    else notify('No other package shares a change with this release.')
  }
  const filterField = (query: string, index: number): ReactElement => {
    const scopeWith = (typed: string): Range[] => scope.with(index, { type: 'filter', query: typed })
    const field = {
      className: 'grow',
      'aria-label': 'Filter',
      placeholder: 'kind:security version:>=1.30',
    }
    return draft === undefined ? (
      <input {...field} value={query} onChange={({ target }) => onChange(scopeWith(target.value))} />
    ) : (
      <TextInput
        {...field}
        value={queryFromStore(review, query)}
        step="Change a draft’s scope"
        editsFor={(typed) => editDraft(draft, { scope: scopeWith(queryToStore(review.catalog, typed)) })}
      />
    )
  }
  return (
    <div className="stack">
      {scope.map((range, index) => (
        <div key={index} className="row wrap" role="group" aria-label={`Range ${index + 1}`}>
          <RangeFields review={review} range={range} onChange={(next) => onChange(scope.with(index, next))} />
          {range.type === 'filter' && filterField(range.query, index)}
          {scope.length > 1 && (
            <Button
              variant="quiet"
              icon={X}
              label="Remove"
              onClick={() => onChange(scope.toSpliced(index, 1))}
            />
          )}
        </div>
      ))}
      <div className="row wrap">
        <Button
          variant="quiet"
          icon={Plus}
          onClick={() =>
            onChange([
              ...scope,
              newestRange('release', projects.find(({ id }) => !named.has(id)) ?? projects[0]!),
            ])
          }
        >
          Add another
        </Button>
        {projects.length > 1 && first?.type === 'release' && (
          <Button variant="quiet" icon={Plus} onClick={() => addSiblings(first)}>
            Add the packages released with it
          </Button>
        )}
      </div>
    </div>
  )
}

interface RangeFieldsProps {
  readonly review: Review
  readonly range: Range
  readonly onChange: (range: Range) => void
}

function RangeFields({ review, range, onChange }: RangeFieldsProps): ReactElement {
  const { projects } = review.catalog
  const project = projectOf(review, range)
  return (
    <>
      <select
        aria-label="Draft of"
        value={range.type}
        onChange={(event) => onChange(newestRange(event.target.value as Range['type'], project))}
      >
        {Object.entries(TYPES).map(([type, label]) => (
          <option key={type} value={type}>
            {label}
          </option>
        ))}
      </select>
      {range.type !== 'filter' && projects.length > 1 && (
        <select
          aria-label="Project"
          className="grow"
          value={project.name}
          onChange={(event) => onChange(newestRange(range.type, projects[event.target.selectedIndex]!))}
        >
          {projects.map(({ name }) => (
            <option key={name}>{name}</option>
          ))}
        </select>
      )}
      {range.type === 'release' && (
        <VersionPicker
          label="Version"
          allowNew
          project={project}
          value={range.version}
          onChange={(version) => onChange(comingRange(project, version))}
        />
      )}
      {range.type === 'upgrade' && (
        <>
          <VersionPicker
            label="From"
            project={project}
            value={range.from}
            onChange={(from) => onChange({ ...range, from })}
          />
          to
          <VersionPicker
            label="To"
            project={project}
            value={range.to}
            onChange={(to) => onChange({ ...range, to })}
          />
        </>
      )}
    </>
  )
}
