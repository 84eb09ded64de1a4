import { isMerge } from '../../model/commit'
import type { RoutineRule } from './rule'

export const noChange: RoutineRule = {
  isCertain: true,
  reasonFor: ({ files, commits }) => {
    if (files.length > 0) return null
    return isMerge(commits[0]!) ? 'It only merges other work.' : 'It changes no file.'
  },
}
