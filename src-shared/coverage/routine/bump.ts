import { isByBot } from '../work/subject'
import { type RoutineRule, rolesOf } from './rule'

/** `Bump yaml from 2.1 to 2.2`, `chore(deps): update yaml`, `Upgrade dependencies`. */
const BUMPING = /\b(?:bump|updat|upgrad|pin|sync|deps\b|dependenc|lock ?file)/i

/** `Update Go dependencies`: many at once, whose code has to follow. */
const IN_BULK = /\b(?:bump|updat|upgrad)\w* (?:[\w.]+ ){0,2}(?:deps|dependencies)\b/i

export const bump: RoutineRule = {
  reasonFor: (work) => {
    if (!BUMPING.test(work.subject)) return null
    if (isByBot(work)) return `It is an update by ${work.author}.`
    const roles = rolesOf(work)
    if (!roles.includes('dependencies')) return null
    return !roles.includes('product') || IN_BULK.test(work.subject) ? 'It updates dependencies.' : null
  },
}
