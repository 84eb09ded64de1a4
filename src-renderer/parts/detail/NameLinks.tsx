import { namesInChange } from '@shared/names/history/timelines'
import { describeEffect } from '@shared/names/name/name'
import { type ReactElement, useState } from 'react'
import { useShowMore } from '../../base/controls/ShowMore'
import type { DetailProps } from './ChangeDetail'
import { showTimeline } from './detail-store'

/** The names in a note, each a link to its timeline. The note that is shown at launch is read only on request. */
export function NameLinks(props: DetailProps): ReactElement {
  const [isAsked, setAsked] = useState(navigator.userActivation.hasBeenActive)
  if (isAsked) return <Links {...props} />
  return (
    <button type="button" className="link-button small show-more" onClick={() => setAsked(true)}>
      Show the names in this note
    </button>
  )
}

function Links({ change }: DetailProps): ReactElement | null {
  const [shown, more] = useShowMore(
    namesInChange(change).filter(({ sure }) => sure),
    6,
  )
  if (shown.length === 0) return null
  return (
    <section aria-label="Names">
      <ul className="plain-list name-links">
        {shown.map((read) => (
          <li key={read.name}>
            <button
              type="button"
              className="link-button"
              title="Show its timeline"
              onClick={() => showTimeline(change.lead.release.project, read.name)}
            >
              <code>{read.name}</code>
            </button>{' '}
            <span className="muted small">{describeEffect(read)}</span>
          </li>
        ))}
      </ul>
      {more}
    </section>
  )
}
