import { memoize } from '../../../base/collections'
import { isDecided } from '../../../triage/decisions'
import type { DraftNote } from '../../document/document'
import type { Rule } from './rule'

/** `ACTION REQUIRED:`, `[action-required]`, `Action is required`; not `no action is required` or `see Action Required`. */
const CALL_TO_ACT =
  /(?<!\b(?:(?:no|any|without)(?: \w{1,20}){0,2}|see) )\baction(?: is |[ _-])(?:required|needed)\b/i

const callsToAct = memoize((note: DraftNote) => CALL_TO_ACT.test(note.text))

export const actionWording: Rule = {
  id: 'action-wording',
  title: 'Action-required wording outside the urgent section',
  style: false,
  check: ({ notes, isInUrgentSection }) => {
    const urgent = new Set(notes.filter(isInUrgentSection).map((note) => note.id))
    return notes
      .filter((note) => !urgent.has(note.id) && !note.aside && callsToAct(note))
      .filter(({ origin }) => !origin || !isDecided(origin.decision, 'actionRequired'))
      .map((note) => ({
        note,
        message: 'It says that action is required, but is not in the urgent section.',
        fix: { label: 'Mark as action required', revision: { actionRequired: true } },
      }))
  },
}
