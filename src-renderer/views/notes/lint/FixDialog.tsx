import { count, formatNumber } from '@shared/base/count'
import { accept, type FixChoice, type Offer, skip, toggle, UNDECIDED } from '@shared/notes/lint/offers'
import { type KeyboardEvent, type ReactElement } from 'react'
import { Button } from '../../../base/controls/Button'
import { Dialog } from '../../../base/controls/Dialog'
import { Keys } from '../../../base/controls/Keys'
import { FixList } from './FixList'
import './lint.css'
import { countAccepted, type FixPlanner, useFixReview } from './use-fix-review'

interface FixDialogProps {
  readonly draft: string
  readonly plan: FixPlanner
}

/** The digits 1 to 9 turn a note's first fixes on and off. */
const NUMBERED_FIXES = 9

export default function FixDialog({ draft, plan }: FixDialogProps): ReactElement {
  const { hasDraft, offers, cursor, lapsed, moveTo, choose, closeWith } = useFixReview(draft, plan)
  const current = offers[cursor]
  const unskipped = offers.filter(({ answer }) => answer !== 'skipped')
  const accepted = countAccepted(offers)

  const answer = (choiceFor: (offer: Offer) => FixChoice): void => {
    choose(choiceFor)
    moveTo(cursor + 1)
  }
  const toggleFix = (at: number): void => {
    if (current?.planned.fixes[at]) choose((offer) => toggle(offer, at))
  }
  const close = (): void => closeWith(offers)
  const acceptUnskipped = (): void =>
    closeWith(offers.map((offer) => ({ ...offer, answer: offer.answer ?? 'accepted' })))

  const onKeyDown = (event: KeyboardEvent): void => {
    const plainKeys: Partial<Record<string, () => void>> = {
      y: () => answer(accept),
      s: () => answer(skip),
      u: () => choose(() => UNDECIDED),
      j: () => moveTo(cursor + 1),
      k: () => moveTo(cursor - 1),
      arrowdown: () => moveTo(cursor + 1),
      arrowup: () => moveTo(cursor - 1),
    }
    const digit = Number(event.key)
    if (event.ctrlKey || event.metaKey || event.altKey) {
      if (event.key !== 'Enter') return
      acceptUnskipped()
    } else if (digit >= 1) toggleFix(digit - 1)
    else {
      const run = plainKeys[event.key.toLowerCase()]
      if (!run) return
      run()
    }
    event.preventDefault()
  }

  const isBatch = offers.length > 1
  const acceptAll = unskipped.length === offers.length ? 'Accept all' : 'Accept all but the skipped'
  return (
    // Keys reach this from anywhere in the dialog, its buttons included.
    <div hidden onKeyDown={onKeyDown}>
      <Dialog
        wide
        title="Review fixes"
        description="Each answer is saved as you give it, and one undo takes them all back. No file changes."
        onClose={close}
        actions={
          <>
            {isBatch && (
              <>
                <Button keys="y" onClick={() => answer(accept)}>
                  Accept
                </Button>
                <Button keys="s" onClick={() => answer(skip)}>
                  Skip
                </Button>
                <span className="muted numeric grow" role="status">
                  {formatNumber(cursor + 1)} of {formatNumber(offers.length)}
                </span>
              </>
            )}
            <Button keys="Escape" onClick={close}>
              {accepted > 0 ? `Fix the ${formatNumber(accepted)} accepted` : 'Close'}
            </Button>
            <Button
              variant="primary"
              keys="$mod+Enter"
              disabled={unskipped.length === 0}
              onClick={acceptUnskipped}
            >
              {isBatch ? `${acceptAll} (${formatNumber(unskipped.length)})` : 'Fix 1 note'}
            </Button>
          </>
        }
      >
        {lapsed > 0 && (
          <p className="banner warning" role="alert">
            {count(lapsed, 'note')} changed after you answered. Any fix for the new words is offered afresh.
          </p>
        )}
        {current ? (
          <>
            <FixList offers={offers} cursor={cursor} onMove={moveTo} />
            <fieldset className="fix-choices row wrap">
              <legend className="visually-hidden">The fixes of this note</legend>
              {current.planned.fixes.map(({ label }, at) => (
                <label key={at} className="row">
                  <input
                    type="checkbox"
                    checked={!current.choice.declined.includes(at)}
                    onChange={() => toggleFix(at)}
                  />
                  {label}
                  {at < NUMBERED_FIXES && <Keys keys={String(at + 1)} decorative />}
                </label>
              ))}
            </fieldset>
          </>
        ) : (
          <p className="muted">
            {hasDraft
              ? 'There is nothing to fix. The Lint tab shows which habits the project’s earlier releases have.'
              : 'The files do not give this draft just now.'}
          </p>
        )}
      </Dialog>
    </div>
  )
}
