import { count, formatNumber } from '@shared/base/count'
import type { Review } from '@shared/model/review'
import type { NotesDocument } from '@shared/notes/document/document'
import { editsOfRepair, type Repair, repairWith } from '@shared/notes/lint/repairs'
import { type KeyboardEvent, type ReactElement, useMemo, useState } from 'react'
import { Button } from '../../../base/controls/Button'
import { Dialog } from '../../../base/controls/Dialog'
import { Keys } from '../../../base/controls/Keys'
import { closeDialog } from '../../../base/dialogs/dialogs'
import { notify } from '../../../base/notices/notices'
import { commit, undo } from '../../../state/triage/triage-actions'
import { type FixChoice, FixList, type Offer } from './FixList'
import './lint.css'
import { useLiveDraft } from './use-live-draft'
import { useOnClose } from './use-on-close'

interface FixDialogProps {
  readonly draft: string
  /** Called again whenever the draft changes. */
  readonly plan: (review: Review, document: NotesDocument) => Repair[]
}

const UNDECIDED: FixChoice = { answer: null, declined: [] }
/** The digits 1 to 9 turn a note's first fixes on and off. */
const NUMBERED_FIXES = 9

/** A choice is made for these very words, and does not carry over to a note that has changed. */
const keyOf = ({ note, before, after }: Repair): string => JSON.stringify([note.id, before, after])

function offerOf(planned: Repair, choices: ReadonlyMap<string, FixChoice>): Offer {
  const key = keyOf(planned)
  const choice = choices.get(key) ?? UNDECIDED
  const wanted = planned.fixes.filter((_, at) => !choice.declined.includes(at))
  return {
    key,
    planned,
    choice,
    repair: choice.declined.length > 0 ? repairWith(planned.note, wanted) : planned,
  }
}

export default function FixDialog({ draft, plan }: FixDialogProps): ReactElement {
  const live = useLiveDraft(draft)
  const planned = useMemo(() => (live ? plan(live.review, live.document) : []), [live, plan])
  const [choices, setChoices] = useState<ReadonlyMap<string, FixChoice>>(new Map())
  const offers = useMemo(() => planned.map((each) => offerOf(each, choices)), [planned, choices])
  // The cursor stays with its note while others come and go.
  const [pointer, setPointer] = useState({ key: '', index: 0 })
  const followed = offers.findIndex(({ key }) => key === pointer.key)
  const cursor = followed < 0 ? Math.min(pointer.index, offers.length - 1) : followed
  const current = offers[cursor]

  const unskipped = offers.filter(
    ({ choice, repair }) => choice.answer !== 'skipped' && repair.fixes.length > 0,
  )
  const accepted = unskipped.filter(({ choice }) => choice.answer === 'accepted')
  const offered = new Set(offers.map(({ key }) => key))
  const lapsed = [...choices].filter(([key, { answer }]) => answer !== null && !offered.has(key)).length

  const moveTo = (index: number): void => {
    const offer = offers[index]
    if (offer) setPointer({ key: offer.key, index })
  }
  const change = (patch: Partial<FixChoice>): void => {
    if (current) setChoices(new Map(choices).set(current.key, { ...current.choice, ...patch }))
  }
  const answer = (given: FixChoice['answer']): void => {
    change({ answer: given })
    moveTo(cursor + 1)
  }
  const toggleFix = (at: number): void => {
    if (!current?.planned.fixes[at]) return
    const { declined } = current.choice
    change({ declined: declined.includes(at) ? declined.filter((each) => each !== at) : [...declined, at] })
  }
  const store = (chosen: readonly Offer[]): void => {
    if (!live || chosen.length === 0) return
    const notes = count(chosen.length, 'note')
    commit(
      `Fix ${notes}`,
      chosen.flatMap(({ repair }) => editsOfRepair(live.review, draft, repair)),
    )
    notify(`Fixed ${notes}`, { action: { label: 'Undo', run: undo } })
  }
  const closeWith = useOnClose(accepted, store)

  const onKeyDown = (event: KeyboardEvent): void => {
    const plainKeys: Partial<Record<string, () => void>> = {
      y: () => answer('accepted'),
      s: () => answer('skipped'),
      u: () => change(UNDECIDED),
      j: () => moveTo(cursor + 1),
      k: () => moveTo(cursor - 1),
      arrowdown: () => moveTo(cursor + 1),
      arrowup: () => moveTo(cursor - 1),
    }
    const digit = Number(event.key)
    if (event.ctrlKey || event.metaKey || event.altKey) {
      if (event.key !== 'Enter') return
      closeWith(unskipped)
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
        description="What you accept is kept when you close this, and one undo takes it all back. No file changes."
        onClose={closeDialog}
        actions={
          <>
            {isBatch && (
              <>
                <Button keys="y" onClick={() => answer('accepted')}>
                  Accept
                </Button>
                <Button keys="s" onClick={() => answer('skipped')}>
                  Skip
                </Button>
                <span className="muted numeric grow" role="status">
                  {formatNumber(cursor + 1)} of {formatNumber(offers.length)}
                </span>
              </>
            )}
            <Button keys="Escape" onClick={closeDialog}>
              {accepted.length > 0 ? `Fix the ${formatNumber(accepted.length)} accepted` : 'Close'}
            </Button>
            <Button
              variant="primary"
              keys="$mod+Enter"
              disabled={unskipped.length === 0}
              onClick={() => closeWith(unskipped)}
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
