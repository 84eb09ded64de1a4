import type { RoutineRule } from './rule'

export const noChange: RoutineRule = {
  isCertain: true,
  reasonFor: ({ files, commits }) => {
    if (files.length > 0) return null
    return commits[0]!.parents.length > 1 ? 'It only merges other work.' : 'It changes no file.'
  },
}
