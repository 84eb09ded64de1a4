import { type RoutineRule, rolesOf } from './rule'

export const notesOnly: RoutineRule = {
  isCertain: true,
  reasonFor: (work) =>
    rolesOf(work).every((role) => role === 'notes') ? 'It changes only the release notes.' : null,
}
