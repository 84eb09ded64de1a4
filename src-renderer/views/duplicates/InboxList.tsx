import { distinct } from '@shared/base/collections'
import { count } from '@shared/base/count'
import type { Entry } from '@shared/model/catalog'
import { versionLabel } from '@shared/model/version'
import { type ReactElement, useEffect } from 'react'
import { OptionList } from '../../base/commands/OptionList'
import { focusList } from '../../base/controls/focus-list'
import { Highlighted } from '../../base/controls/Highlighted'
import { LongName } from '../../base/controls/LongName'
import { Confidence } from './Confidence'
import { moveToItem, useDuplicates } from './duplicates-store'
import type { Inbox } from './use-inbox'

/** A line of versions and two of the note. */
const ROW_HEIGHT = 68
/** More than fit on that line. */
const MOST_VERSIONS = 8

interface InboxListProps {
  readonly label: string
  readonly inbox: Inbox
}

export function InboxList({ label, inbox: { items, index, filter } }: InboxListProps): ReactElement {
  const skipped = useDuplicates((state) => state.skipped)
  const severalProjects = filter.result.review.catalog.projects.length > 1
  useEffect(() => {
    // The list also comes back while a filter is being typed.
    if (!document.activeElement?.matches('input')) focusList()
  }, [])

  return (
    <OptionList
      label={label}
      className="inbox-list"
      items={items}
      keyOf={({ id }) => id}
      rowHeight={ROW_HEIGHT}
      cursor={index}
      onMove={(to) => moveToItem(items, to)}
    >
      {({ id, score, entries, changes }) => (
        <>
          <div className="row small">
            <Confidence score={score} />
            <span className="muted truncate grow">
              {distinct(
                entries.slice(0, MOST_VERSIONS).map(({ release }) => versionLabel(release.version)),
              ).join(' · ')}
            </span>
            {severalProjects && <Projects entries={entries} />}
            {skipped.includes(id) && <span className="badge">Skipped</span>}
          </div>
          <span className="clamped">
            <Highlighted
              text={(changes.length > 1 ? entries[1] : changes[0].lead).text}
              pattern={filter.pattern}
            />
          </span>
        </>
      )}
    </OptionList>
  )
}

function Projects({ entries }: { readonly entries: readonly Entry[] }): ReactElement {
  const names = distinct(entries.map(({ release }) => release.project))
  return (
    <span className="muted inbox-projects">
      {names.length > 1 ? count(names.length, 'project') : <LongName name={names[0]!} />}
    </span>
  )
}
