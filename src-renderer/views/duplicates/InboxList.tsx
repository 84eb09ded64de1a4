import { distinct } from '@shared/base/collections'
import { count } from '@shared/base/count'
import type { Entry } from '@shared/model/catalog'
import { versionLabel } from '@shared/model/version'
import { type ReactElement, useEffect, useLayoutEffect, useRef } from 'react'
import { useCommands } from '../../base/commands/commands'
import { movementCommands } from '../../base/commands/movement'
import { Highlighted } from '../../base/controls/Highlighted'
import { LongName } from '../../base/controls/LongName'
import { useFixedRows } from '../../base/controls/use-fixed-rows'
import { Confidence } from './Confidence'
import { moveToItem, useDuplicates } from './duplicates-store'
import type { Inbox } from './use-inbox'

/** A line of versions and two of the note. */
const ROW_HEIGHT = 68
/** More than fit on that line. */
const MOST_VERSIONS = 8

const rowId = (index: number): string => `inbox-row-${index}`

interface InboxListProps {
  readonly label: string
  readonly inbox: Inbox
}

export function InboxList({ label, inbox: { items, index, filter } }: InboxListProps): ReactElement {
  const skipped = useDuplicates((state) => state.skipped)
  const severalProjects = filter.result.review.catalog.projects.length > 1
  const scroller = useRef<HTMLDivElement>(null)
  const { first, endExclusive, spacerHeight, top, rowsPerPage, reveal } = useFixedRows(
    scroller,
    items.length,
    ROW_HEIGHT,
    0,
  )
  useLayoutEffect(() => reveal(index), [reveal, index])
  useEffect(() => {
    // The list also comes back while a filter is being typed.
    if (!document.activeElement?.matches('input')) scroller.current?.focus()
  }, [])

  useCommands(
    'Move',
    movementCommands(index, items.length, rowsPerPage, (to) => moveToItem(items, to)),
  )

  return (
    <div
      ref={scroller}
      className="inbox-list"
      role="listbox"
      aria-label={label}
      aria-activedescendant={index >= first && index < endExclusive ? rowId(index) : undefined}
      tabIndex={0}
      data-list
    >
      <div style={{ height: spacerHeight }}>
        <div style={{ transform: `translateY(${top}px)` }}>
          {items.slice(first, endExclusive).map(({ id, score, entries, changes }, offset) => (
            <div
              key={id}
              id={rowId(first + offset)}
              className="inbox-row"
              style={{ height: ROW_HEIGHT }}
              role="option"
              aria-selected={first + offset === index}
              aria-posinset={first + offset + 1}
              aria-setsize={items.length}
              onMouseDown={() => moveToItem(items, first + offset)}
            >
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
            </div>
          ))}
        </div>
      </div>
    </div>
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
