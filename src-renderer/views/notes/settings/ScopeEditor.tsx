import { count } from '@shared/base/count'
import type { Range, ReleaseRange } from '@shared/model/draft'
import type { Review } from '@shared/model/review'
import { editDraft } from '@shared/notes/document/drafts'
import { newestRange } from '@shared/notes/scope/ranges'
import { releasedTogether } from '@shared/notes/scope/release-scope'
import { queryFromStore, queryToStore } from '@shared/query/stored-query'
import { ChevronDown, ChevronRight, Plus, X } from 'lucide-react'
import { type ReactElement, useState } from 'react'
import { Button } from '../../../base/controls/Button'
import { notify } from '../../../base/notices/notices'
import { TextInput } from '../../../parts/editing/fields'
import { projectOf, RangeFields } from './RangeFields'

interface ScopeEditorProps {
  readonly review: Review
  /** The stored draft that has this scope. A draft that is yet to be started has no id. */
  readonly draft?: string
  readonly scope: readonly Range[]
  readonly onChange: (scope: readonly Range[]) => void
}

/** A longer scope is folded, so that the buttons below it stay in view and a few presses of Tab away. */
const MOST_UNFOLDED = 5

/** Chooses the releases, upgrades and filters that a draft holds. */
export function ScopeEditor({ review, draft, scope, onChange }: ScopeEditorProps): ReactElement {
  const { projects } = review.catalog
  const named = new Set(
    scope.flatMap((range) => (range.type === 'filter' ? [] : projectOf(review, range).id)),
  )
  const [first] = scope
  const [isOpen, setOpen] = useState(false)
  const isLong = scope.length > MOST_UNFOLDED
  const addSiblings = (range: ReleaseRange): void => {
    const siblings = releasedTogether(review, range).filter(({ project }) => !named.has(project))
    if (siblings.length > 0) onChange([...scope, ...siblings])
    else notify('No other package shares a change with this release.')
  }
  const addAnother = (): void => {
    setOpen(true)
    onChange([...scope, newestRange('release', projects.find(({ id }) => !named.has(id)) ?? projects[0]!)])
  }
  const filterField = (range: Range, index: number): ReactElement => {
    const { query = '' } = range
    const scopeWith = (typed: string): Range[] => scope.with(index, { ...range, query: typed })
    const field = {
      className: 'grow',
      'aria-label': 'Filter',
      placeholder: range.type === 'filter' ? 'kind:security version:>=1.30' : 'Only what a filter finds',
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
  const rangeRow = (range: Range, index: number): ReactElement => (
    <div key={index} className="row wrap" role="group" aria-label={`Range ${index + 1}`}>
      <RangeFields review={review} range={range} onChange={(next) => onChange(scope.with(index, next))} />
      {(range.type === 'upgrade' || range.query !== undefined) && filterField(range, index)}
      {scope.length > 1 && (
        <Button variant="quiet" icon={X} label="Remove" onClick={() => onChange(scope.toSpliced(index, 1))} />
      )}
    </div>
  )
  return (
    <div className="stack scope-editor">
      {first && rangeRow(first, 0)}
      {isLong && (
        <div className="row wrap">
          <Button
            variant="quiet"
            icon={isOpen ? ChevronDown : ChevronRight}
            aria-expanded={isOpen}
            onClick={() => setOpen(!isOpen)}
          >
            And {count(scope.length - 1, 'other')}
          </Button>
          <Button variant="quiet" icon={X} onClick={() => onChange(scope.slice(0, 1))}>
            Remove them
          </Button>
        </div>
      )}
      {(isOpen || !isLong) && scope.slice(1).map((range, index) => rangeRow(range, index + 1))}
      <div className="row wrap">
        <Button variant="quiet" icon={Plus} onClick={addAnother}>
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
