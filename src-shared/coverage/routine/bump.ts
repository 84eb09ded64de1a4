import { touches } from '../work/file-roles'
import { isByBot } from '../work/subject'
import type { RoutineRule } from './rule'

/** `Bump yaml from 2.1 to 2.2`, `chore(deps): update yaml`, `Upgrade dependencies`. */
const BUMPING = /\b(?:bump|(?:auto)?updat|upgrad|pin|sync|deps\b|dependenc|lock ?file)/i

/** `Update Go dependencies`: many at once, whose code has to follow. */
const IN_BULK = /\b(?:bump|updat|upgrad)\w* (?:[\w.]+ ){0,2}(?:deps|dependencies)\b/i

/** `Bump the minimum Python to 3.10`, which users must know of. */
const RAISES_FLOOR = /\b(?:min(?:imum|imal)?|required|supported|MSRV|engines|peer)\b/i

export const bump: RoutineRule = {
  reasonFor: (work) => {
    if (!BUMPING.test(work.subject)) return null
    if (isByBot(work)) return `It is an update by ${work.author}.`
    if (!touches(work, 'dependencies', 'manifest') || RAISES_FLOOR.test(work.subject)) return null
    return !touches(work, 'product') || IN_BULK.test(work.subject) ? 'It updates dependencies.' : null
  },
}
