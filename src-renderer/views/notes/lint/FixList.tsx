import type { Offer } from '@shared/notes/lint/offers'
import { Check, Circle, X } from 'lucide-react'
import { type ReactElement, useEffect, useId, useRef } from 'react'
import { Icon } from '../../../base/controls/Icon'
import { useShowMore } from '../../../base/controls/ShowMore'
import { WordDiff } from '../../../base/controls/WordDiff'

interface FixListProps {
  readonly offers: readonly Offer[]
  readonly cursor: number
  readonly onMove: (index: number) => void
}

const ICONS = { accepted: Check, skipped: X, open: Circle }
/** More than fit on a screen, so that the keys never reach the end of what is rendered. */
const ROWS_AHEAD = 30

export function FixList({ offers, cursor, onMove }: FixListProps): ReactElement {
  const id = useId()
  const list = useRef<HTMLDivElement>(null)
  const reached = cursor + ROWS_AHEAD
  const [more, showMore] = useShowMore(offers.slice(reached), ROWS_AHEAD)
  useEffect(() => list.current?.focus({ focusVisible: false }), [])
  useEffect(
    () => void document.getElementById(`${id}-${cursor}`)?.scrollIntoView({ block: 'nearest' }),
    [id, cursor],
  )
  return (
    <div className="rewordings">
      <div
        ref={list}
        role="listbox"
        aria-label="Notes to fix"
        aria-activedescendant={`${id}-${cursor}`}
        tabIndex={0}
      >
        {[...offers.slice(0, reached), ...more].map(({ key, answer, repair }, index) => (
          <div
            key={key}
            id={`${id}-${index}`}
            role="option"
            aria-selected={index === cursor}
            className={`rewording ${answer ?? ''}`}
            onClick={() => onMove(index)}
          >
            <Icon of={ICONS[answer ?? 'open']} role="img" aria-label={answer ?? 'not answered'} />
            <span className="grow">
              <WordDiff before={repair.before} after={repair.after} />
            </span>
            {repair.note.origin?.decision.wording && <span className="badge accent">Reworded</span>}
          </div>
        ))}
      </div>
      {showMore}
    </div>
  )
}
