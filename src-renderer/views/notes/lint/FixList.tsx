import type { Repair } from '@shared/notes/lint/repairs'
import { Check, Circle, X } from 'lucide-react'
import { type ReactElement, useEffect, useId, useRef } from 'react'
import { Icon } from '../../../base/controls/Icon'
import { useShowMore } from '../../../base/controls/ShowMore'
import { WordDiff } from '../../../base/controls/WordDiff'

/** What a person has said of one note's fixes. */
export interface FixChoice {
  readonly answer: 'accepted' | 'skipped' | null
  /** The places of those that they have turned off. */
  readonly declined: readonly number[]
}

export interface Offer {
  readonly key: string
  readonly planned: Repair
  readonly choice: FixChoice
  /** Without the fixes that are declined. */
  readonly repair: Repair
}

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
        {[...offers.slice(0, reached), ...more].map(({ key, choice, repair }, index) => (
          <div
            key={key}
            id={`${id}-${index}`}
            role="option"
            aria-selected={index === cursor}
            className={`rewording ${choice.answer ?? ''}`}
            onClick={() => onMove(index)}
          >
            <Icon
              of={ICONS[choice.answer ?? 'open']}
              role="img"
              aria-label={choice.answer ?? 'not answered'}
            />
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
