import { distinctBy } from '../../../base/collections'
import { outdatedDoubtOf } from '../../../triage/doubts'
import type { Rule } from './rule'

/** Keeping the change is no answer, since the wording hides the text that would be kept. */
export const outdatedWording: Rule = {
  id: 'outdated-wording',
  title: 'Reworded before its text changed',
  style: false,
  check: ({ review, notes, drafted }) => {
    const outdated = [...notes, ...drafted].filter(({ origin }) => origin?.decision.outdatedWording)
    return distinctBy(outdated, ({ id }) => id).map((note) => ({
      note,
      message: outdatedDoubtOf(review, note.origin!.change)!.message,
    }))
  },
}
