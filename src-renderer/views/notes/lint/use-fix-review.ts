import { count } from '@shared/base/count'
import type { Review } from '@shared/model/review'
import type { NotesDocument } from '@shared/notes/document/document'
import { editsOfOffers, type FixChoice, type Offer, offerOf, UNDECIDED } from '@shared/notes/lint/offers'
import type { Repair } from '@shared/notes/lint/repairs'
import { useEffect, useMemo, useState } from 'react'
import { closeDialog } from '../../../base/dialogs/dialogs'
import { offerUndo } from '../../../state/triage/offer-undo'
import { endSpell, storeTyped } from '../../../state/triage/triage-actions'
import { useTriage } from '../../../state/triage/triage-store'
import { useLiveDraft } from './use-live-draft'

/** Called again whenever the draft changes. */
export type FixPlanner = (review: Review, document: NotesDocument) => Repair[]

/** A batch of fixes that is being answered, one note at a time. */
interface FixReview {
  /** False while the files do not give the draft. */
  readonly hasDraft: boolean
  readonly offers: readonly Offer[]
  readonly cursor: number
  /** How many notes have changed since they were answered. */
  readonly lapsed: number
  readonly moveTo: (index: number) => void
  /** Answers the offer at the cursor. */
  readonly choose: (choiceFor: (offer: Offer) => FixChoice) => void
  /** Makes these answers one step of undo, and closes the dialog. */
  readonly closeWith: (answered: readonly Offer[]) => void
}

export const countAccepted = (offers: readonly Offer[]): number =>
  offers.filter(({ answer }) => answer === 'accepted').length

/** Like the keys of a typed text, each answer is stored at once, and all of them are one step that shows when it ends. */
function store(review: Review, draft: string, offers: readonly Offer[]): void {
  const accepted = countAccepted(offers)
  storeTyped(
    accepted > 0 ? `Fix ${count(accepted, 'note')}` : 'Skip fixes',
    editsOfOffers(review, draft, offers),
  )
}

/** The menus work over a dialog. One that changes the triage, such as Undo, ends the batch, so its dialog closes. */
function closeWhenTriageChanges(): () => void {
  const unsubscribe = useTriage.subscribe((now, before) => now.triage !== before.triage && closeDialog())
  return () => {
    unsubscribe()
    endSpell()
  }
}

export function useFixReview(draft: string, plan: FixPlanner): FixReview {
  const live = useLiveDraft(draft)
  const planned = useMemo(() => (live ? plan(live.review, live.document) : []), [live, plan])
  const [choices, setChoices] = useState<ReadonlyMap<string, FixChoice>>(new Map())
  const offers = useMemo(
    () => (live ? planned.map((each) => offerOf(live.review, each, choices)) : []),
    [live, planned, choices],
  )
  useEffect(() => void (live && store(live.review, draft, offers)), [live, draft, offers])
  useEffect(closeWhenTriageChanges, [])
  // The cursor stays with its note while others come and go. It starts past those that were skipped before.
  const [pointer, setPointer] = useState(() => ({
    key: offers.find(({ answer }) => answer === null)?.key ?? '',
    index: 0,
  }))
  const followed = offers.findIndex(({ key }) => key === pointer.key)
  const cursor = followed < 0 ? Math.min(pointer.index, offers.length - 1) : followed
  const offered = new Set(offers.map(({ key }) => key))

  return {
    hasDraft: live !== null,
    offers,
    cursor,
    lapsed: [...choices].filter(([key, choice]) => choice !== UNDECIDED && !offered.has(key)).length,
    moveTo: (index) => {
      const offer = offers[index]
      if (offer) setPointer({ key: offer.key, index })
    },
    choose: (choiceFor) => {
      const current = offers[cursor]
      if (current) setChoices(new Map(choices).set(current.key, choiceFor(current)))
    },
    closeWith: (answered) => {
      if (live) store(live.review, draft, answered)
      endSpell()
      closeDialog()
      const accepted = countAccepted(answered)
      if (accepted > 0) offerUndo(`Fixed ${count(accepted, 'note')}`)
    },
  }
}
