import { listOf } from '../../base/list-of'
import { touches } from '../work/file-roles'
import { type RoutineRule, rolesOf } from './rule'

export const supportingFiles: RoutineRule = {
  reasonFor: (work) => {
    return touches(work, 'product', 'manifest')
      ? null
      : `It changes only ${listOf(rolesOf(work).toSorted())}.`
  },
}
