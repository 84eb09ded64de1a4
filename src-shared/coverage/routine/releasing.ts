import { isReleasing } from '../work/releasing'
import type { RoutineRule } from './rule'

export const releasing: RoutineRule = {
  isCertain: true,
  reasonFor: (work) => (isReleasing(work) ? 'It is part of making a release.' : null),
}
