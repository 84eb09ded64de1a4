import { count, formatNumber } from '@shared/base/count'
import type { Review } from '@shared/model/review'
import type { NotesDocument } from '@shared/notes/document/document'
import {
  accept,
  editsOfOffers,
  type FixChoice,
  type Offer,
  offerOf,
  skip,
  toggle,
  UNDECIDED,
} from '@shared/notes/lint/offers'
import type { Repair } from '@shared/notes/lint/repairs'
import { type KeyboardEvent, type ReactElement, useEffect, useMemo, useState } from 'react'
import { Button } from '../../../base/controls/Button'
import { Dialog } from '../../../base/controls/Dialog'
import { Keys } from '../../../base/controls/Keys'
import { closeDialog } from '../../../base/dialogs/dialogs'
import { offerUndo } from '../../../state/triage/offer-undo'
import { endSpell, storeTyped } from '../../../state/triage/triage-actions'
import { useTriage } from '../../../state/triage/triage-store'
import { FixList } from './FixList'
import './lint.css'
import { useLiveDraft } from './use-live-draft'

interface FixDialogProps {
  readonly draft: string
  /** Called again whenever the draft changes. */
  readonly plan: (review: Review, document: NotesDocument) => Repair[]
}

/** The digits 1 to 9 turn a note's first fixes on and off. */
const NUMBERED_FIXES = 9

const acceptedAmong = (offers: readonly Offer[]): Offer[] =>
  offers.filter(({ answer }) => answer === 'accepted')

/** Like the keys of a typed text, each answer is stored at once, and all of them are one step that shows when it ends. */
function store(review: Review, draft: string, offers: readonly Offer[]): void {
  const { length } = acceptedAmong(offers)
  storeTyped(length > 0 ? `Fix ${count(length, 'note')}` : 'Skip fixes', editsOfOffers(review, draft, offers))
}

/** The menus work over a dialog. One that ends the spell, such as Undo, ends the batch, and so the dialog closes. */
function lastOneSpell(): () => void {
  const unsubscribe = useTriage.subscribe((now, before) => now.triage !== before.triage && closeDialog())
  return () => {
    unsubscribe()
    endSpell()
  }
}

export default function FixDialog({ draft, plan }: FixDialogProps): ReactElement {
  const live = useLiveDraft(draft)
  const planned = useMemo(() => (live ? plan(live.review, live.document) : []), [live, plan])
  const [choices, setChoices] = useState<ReadonlyMap<string, FixChoice>>(new Map())
  const offers = useMemo(
    () => (live ? planned.map((each) => offerOf(live.review, each, choices)) : []),
    [live, planned, choices],
  )
  useEffect(() => void (live && store(live.review, draft, offers)), [live, draft, offers])
  useEffect(lastOneSpell, [])
  // The cursor stays with its note while others come and go. It starts past those that were skipped before.
  const [pointer, setPointer] = useState(() => ({
    key: offers.find(({ answer }) => answer === null)?.key ?? '',
    index: 0,
  }))
  const followed = offers.findIndex(({ key }) => key === pointer.key)
  const cursor = followed < 0 ? Math.min(pointer.index, offers.length - 1) : followed
  const current = offers[cursor]

  const unskipped = offers.filter(({ answer }) => answer !== 'skipped')
  const accepted = acceptedAmong(offers)
  const offered = new Set(offers.map(({ key }) => key))
  const lapsed = [...choices].filter(([key, choice]) => choice !== UNDECIDED && !offered.has(key)).length

  const moveTo = (index: number): void => {
    const offer = offers[index]
    if (offer) setPointer({ key: offer.key, index })
  }
  const choose = (choiceFor: (offer: Offer) => FixChoice): void => {
    if (current) setChoices(new Map(choices).set(current.key, choiceFor(current)))
  }
  const answer = (choiceFor: (offer: Offer) => FixChoice): void => {
    choose(choiceFor)
    moveTo(cursor + 1)
  }
  const toggleFix = (at: number): void => {
    if (current?.planned.fixes[at]) choose((offer) => toggle(offer, at))
  }
  const closeWith = (answered: readonly Offer[]): void => {
    if (live) store(live.review, draft, answered)
    endSpell()
    closeDialog()
    const { length } = acceptedAmong(answered)
    if (length > 0) offerUndo(`Fixed ${count(length, 'note')}`)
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
              {accepted.length > 0 ? `Fix the ${formatNumber(accepted.length)} accepted` : 'Close'}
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
            {live
              ? 'There is nothing to fix. The Lint tab shows which habits the project’s earlier releases have.'
              : 'The files do not give this draft just now.'}
          </p>
        )}
      </Dialog>
    </div>
  )
}
