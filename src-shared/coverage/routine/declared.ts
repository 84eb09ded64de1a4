import { declaresNoNote } from '../work/declared-note'
import type { RoutineRule } from './rule'

export const declared: RoutineRule = {
  isCertain: true,
  reasonFor: (work) => (declaresNoNote(work) ? 'Its message says that it needs no note.' : null),
}
