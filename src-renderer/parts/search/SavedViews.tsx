import type { Review } from '@shared/model/review'
import { queryFromStore, queryToStore } from '@shared/query/stored-query'
import { deleteView, nameForView, nameView, savedViewsOf, saveView } from '@shared/triage/saved-views'
import { Bookmark, BookmarkPlus, Pencil, X } from 'lucide-react'
import { type ReactElement, useRef, useState } from 'react'
import { useCommands, useKeyHints } from '../../base/commands/commands'
import { Button } from '../../base/controls/Button'
import { notify } from '../../base/notices/notices'
import { commit } from '../../state/triage/triage-actions'
import { TextInput } from '../editing/fields'
import type { Filter } from './use-filter'

/** Filters kept under a name. They are triage, so they travel to teammates. */
export function SavedViews({
  filter: { source, result, onChange },
}: {
  readonly filter: Filter
}): ReactElement {
  const { review } = result
  /** The view that is being named: by its name now, or with none if it is new. */
  const [naming, setNaming] = useState<{ readonly own?: string } | null>(null)
  const query = source.trim()
  const views = savedViewsOf(review.triage.view).map((view) => ({
    ...view,
    typed: queryFromStore(review, view.query),
  }))
  const close = (): void => setNaming(null)
  useKeyHints('In the left pane', { 'Rename a saved view': 'F2' })
  useCommands('Saved views', [
    { id: 'saveView', label: 'Save this filter as a view…', enabled: query !== '', run: () => setNaming({}) },
    ...views.flatMap(({ name, typed }) => [
      { id: `view:${name}`, label: `Show ${name}`, run: () => onChange(typed) },
      { id: `renameView:${name}`, label: `Rename the view ${name}…`, run: () => setNaming({ own: name }) },
    ]),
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
          onClick={() => setNaming({})}
        />
      </div>
      {naming && naming.own === undefined && (
        <NameField review={review} query={queryToStore(review.catalog, query)} onClose={close} />
      )}
      {views.map(({ name, typed, query: stored }) =>
        naming?.own === name ? (
          <NameField key={name} review={review} query={stored} own={name} onClose={close} />
        ) : (
          <div
            key={name}
            className="saved-view row"
            onKeyDown={({ key }) => key === 'F2' && setNaming({ own: name })}
          >
            <button
              type="button"
              className={`facet-value row grow ${typed === query ? 'on' : 'off'}`}
              aria-current={typed === query}
              title={`${name}\n${typed}`}
              onClick={() => onChange(typed)}
            >
              <Bookmark />
              <span className="truncate">{name}</span>
            </button>
            <Button
              variant="quiet"
              icon={Pencil}
              label={`Rename the view ${name}`}
              onClick={() => setNaming({ own: name })}
            />
            <Button
              variant="quiet"
              icon={X}
              label={`Delete the view ${name}`}
              onClick={() => commit(`Delete the view “${name}”`, deleteView(name))}
            />
          </div>
        ),
      )}
    </section>
  )
}

interface NameFieldProps {
  readonly review: Review
  /** In the stored form. */
  readonly query: string
  /** The view's name now, if it has one. */
  readonly own?: string
  readonly onClose: () => void
}

/** A name that another view has is given a number, and the user is then offered to replace that view. */
function NameField({ review, query, own, onClose }: NameFieldProps): ReactElement {
  // The views as they were before the first key, since the name typed so far is among those that are stored.
  const [{ triage }] = useState(review)
  const wanted = useRef('')
  const finish = (isChanged: boolean): void => {
    onClose()
    const name = wanted.current
    const given = nameForView(triage, name, own)
    if (!isChanged || given === name) return
    const replace = (): void =>
      commit(`Replace the view “${name}”`, [...deleteView(given), ...saveView({ name, query })])
    notify(`There is a view called “${name}” already, so this one is “${given}”.`, {
      action: { label: 'Replace it', run: replace },
    })
  }
  return (
    <TextInput
      autoFocus
      ref={selectAll}
      aria-label="Name of the view"
      placeholder="Name, then Enter"
      value={own ?? ''}
      step={own === undefined ? 'Save a view' : `Rename the view “${own}”`}
      editsFor={(typed) => nameView(triage, (wanted.current = typed.trim()), query, own)}
      onClose={finish}
    />
  )
}

function selectAll(field: HTMLInputElement | null): void {
  field?.select()
}
