import type { Steps } from '@shared/base/steps'
import type { Change } from '@shared/model/change'
import { namesInChange, namesInEntryInSteps } from '@shared/names/history/build-timelines'
import { describeEffect } from '@shared/names/name/name'
import type { ReadName } from '@shared/names/reading/read-names'
import { type ReactElement, type RefObject, useLayoutEffect, useMemo } from 'react'
import { useShowMore } from '../../base/controls/ShowMore'
import { useSteps } from '../../base/slices/use-steps'
import { showTimeline } from './detail-store'
import { linkNames } from './link-names'

interface NameLinksProps {
  readonly change: Change
  /** Holds the rendered note. */
  readonly note: RefObject<HTMLElement | null>
}

/** The first name takes too long to read at one go. Later ones are read at once, so that the pane does not jump. */
let hasReadName = false

function* readFirstNames(change: Change): Steps<true> {
  for (const entry of change.entries) if ((yield* namesInEntryInSteps(entry)).length > 0) hasReadName = true
  return true
}

function useSureNames(change: Change): readonly ReadName[] {
  const start = useMemo(() => (hasReadName ? null : () => readFirstNames(change)), [change])
  const areRead = useSteps(start) ?? start === null
  return useMemo(() => (areRead ? namesInChange(change).filter(({ sure }) => sure) : []), [change, areRead])
}

/**
 * Links the names in a note's text to their timelines, and lists under it what the change does to them.
 * The list also has the names that only another wording of the change gives.
 */
export default function NameLinks({ change, note }: NameLinksProps): ReactElement | null {
  const { project } = change.lead.release
  const names = useSureNames(change)
  useLayoutEffect(() => {
    if (note.current) linkNames(note.current, names, (name) => showTimeline(project, name))
  }, [note, names, project])

  const [shown, more] = useShowMore(
    names.filter(({ event }) => event !== 'mentioned'),
    6,
  )
  if (shown.length === 0) return null
  return (
    <section aria-label="Names">
      <ul className="plain-list name-effects small">
        {shown.map((read) => (
          <li key={read.name}>
            <button
              type="button"
              className="link-button"
              title="Show its timeline"
              onClick={() => showTimeline(project, read.name)}
            >
              <code>{read.name}</code>
            </button>{' '}
            <span className="muted">{describeEffect(read)}</span>
          </li>
        ))}
      </ul>
      {more}
    </section>
  )
}
