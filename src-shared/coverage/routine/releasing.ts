import { isReleasing } from '../work/subject'
import type { RoutineRule } from './rule'

export const releasing: RoutineRule = {
  isCertain: true,
  reasonFor: (work) => (isReleasing(work) ? 'It is part of making a release.' : null),
}
