import { listOf } from '../../base/list-of'
import { type RoutineRule, rolesOf } from './rule'

export const supportingFiles: RoutineRule = {
  reasonFor: (work) => {
    const roles = rolesOf(work)
    // A manifest such as package.json also says what is published, and where it runs.
    const mayReachUsers = roles.includes('product') || roles.every((role) => role === 'dependencies')
    return mayReachUsers ? null : `It changes only ${listOf(roles.toSorted())}.`
  },
}
