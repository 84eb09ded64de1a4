import type { Review } from '../../model/review'
import type { Edit } from '../../model/triage'
import { editsOfRepair, type Repair, repairWith } from './repairs'
import { isSkipped, skipEdits } from './skips'

/** What a person has said of one note's fixes. To skip the note is to decline them all. */
export interface FixChoice {
  readonly isAccepted: boolean
  /** The places of the fixes that are turned off. */
  readonly declined: readonly number[]
}

/** One note's fixes, as they stand while a batch is reviewed. */
export interface Offer {
  /** A choice is made for these very words, and does not carry over to a note that has changed. */
  readonly key: string
  readonly planned: Repair
  readonly choice: FixChoice
  readonly answer: 'accepted' | 'skipped' | null
  /** Without the fixes that are declined. A skipped note shows them all, so that one sees what was skipped. */
  readonly repair: Repair
}

export const UNDECIDED: FixChoice = { isAccepted: false, declined: [] }

/** A note that has no choice in this batch starts from the skips that are stored. */
export function offerOf(review: Review, planned: Repair, choices: ReadonlyMap<string, FixChoice>): Offer {
  const { note, fixes, before, after } = planned
  const key = JSON.stringify([note.id, before, after])
  const choice = choices.get(key) ?? {
    isAccepted: false,
    declined: fixes.flatMap((fix, at) => (isSkipped(review, note, fix) ? at : [])),
  }
  const wanted = fixes.filter((_, at) => !choice.declined.includes(at))
  if (wanted.length === 0) return { key, planned, choice, answer: 'skipped', repair: planned }
  const repair = wanted.length < fixes.length ? repairWith(note, wanted) : planned
  return { key, planned, choice, answer: choice.isAccepted ? 'accepted' : null, repair }
}

export function accept({ answer, choice }: Offer): FixChoice {
  return { isAccepted: true, declined: answer === 'skipped' ? [] : choice.declined }
}

export function skip({ planned }: Offer): FixChoice {
  return { isAccepted: false, declined: planned.fixes.map((_, at) => at) }
}

export function toggle({ choice }: Offer, at: number): FixChoice {
  const others = choice.declined.filter((each) => each !== at)
  return { ...choice, declined: choice.declined.includes(at) ? others : [...others, at] }
}

/** Applies what is accepted, stores what is declined, and takes back the skips that no longer are. */
export function editsOfOffers(review: Review, draft: string, offers: readonly Offer[]): Edit[] {
  return offers.flatMap(({ planned: { note, fixes }, choice, answer, repair }) => [
    ...(answer === 'accepted' ? editsOfRepair(review, draft, repair) : []),
    ...fixes.flatMap((fix, at) => skipEdits(review, note, fix, choice.declined.includes(at))),
  ])
}
