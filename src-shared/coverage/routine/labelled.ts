import { subjectLabel } from '../work/subject'
import type { RoutineRule } from './rule'

/** The `chore` of `chore: …`, and its like. */
const ROUTINE_LABEL =
  /^(?:chores?|ci|build|tests?|testing|docs?|documentation|style|refact(?:or(?:ing)?)?|fuzz(?:ing)?|bench(?:marks?)?|clean-?up|lint|typos?|nit|nfc)$/

export const labelled: RoutineRule = {
  reasonFor: (work) => {
    const label = subjectLabel(work)
    return ROUTINE_LABEL.test(label) ? `Its subject is labelled “${label}”.` : null
  },
}
