import { queryFromStore, queryToStore } from '@shared/query/stored-query'
import { editsOf, subjectsOf } from '@shared/triage/records'
import { Bookmark, BookmarkPlus, X } from 'lucide-react'
import { type ReactElement, useState } from 'react'
import { useCommands } from '../../base/commands/commands'
import { Button } from '../../base/controls/Button'
import { commit } from '../../state/triage/triage-actions'
import { TextInput } from '../editing/fields'
import type { Filter } from './use-filter'

/** Filters kept under a name. They are triage, so they travel to teammates. */
export function SavedViews({
  filter: { source, result, onChange },
}: {
  readonly filter: Filter
}): ReactElement {
  const [naming, setNaming] = useState(false)
  const query = source.trim()
  const views = subjectsOf<'view'>(result.review.triage.view).map(({ subject, fields }) => ({
    name: subject.name,
    query: queryFromStore(result.review, fields.query ?? ''),
  }))
  useCommands('Saved views', [
    {
      id: 'saveView',
      label: 'Save this filter as a view…',
      enabled: query !== '',
      run: () => setNaming(true),
    },
    ...views.map((view) => ({
      id: `view:${view.name}`,
      label: `Show ${view.name}`,
      run: () => onChange(view.query),
    })),
  ])
  return (
    <section role="group" aria-label="Saved views">
      <div className="row">
        <h2 className="section-title grow">Saved views</h2>
        <Button
          variant="quiet"
          icon={BookmarkPlus}
          label="Save this filter as a view"
          disabled={!query}
          onClick={() => setNaming(true)}
        />
      </div>
      {naming && (
        <TextInput
          autoFocus
          aria-label="Name of the view"
          placeholder="Name, then Enter"
          value=""
          step="Save a view"
          editsFor={(name) =>
            name.trim()
              ? editsOf('view', { name: name.trim() }, { query: queryToStore(result.review.catalog, query) })
              : []
          }
          onClose={() => setNaming(false)}
        />
      )}
      {views.map((view) => (
        <div key={view.name} className="saved-view row">
          <button
            type="button"
            className={`facet-value row grow ${view.query === query ? 'on' : 'off'}`}
            aria-current={view.query === query}
            title={view.query}
            onClick={() => onChange(view.query)}
          >
            <Bookmark />
            <span className="truncate">{view.name}</span>
          </button>
          <Button
            variant="quiet"
            icon={X}
            label={`Delete the view ${view.name}`}
            onClick={() =>
              commit(`Delete the view “${view.name}”`, editsOf('view', { name: view.name }, { query: null }))
            }
          />
        </div>
      ))}
    </section>
  )
}
