import { ownsToBreaking } from '../grammar/breaking'
import { IS } from '../grammar/phrases'
import { objectOf, subjectOf } from '../grammar/roles'
import type { EventRule } from './event-rule'
import { isOnePart } from './one-part'

const isSwappedOut = objectOf(
  /replace[sd]?(?: (?:the |all )?(?:uses?|usages?) of)?|switch(?:ed)? from|migrated? from/,
)
const isSaidToGiveWay = subjectOf(IS, /replaced(?:$|[,;]| (?:by|with) )/)
/** `§ replaces `, before the name that goes. */
const AFTER_SUCCESSOR = /§ replaces (?:the )?(?:old |former |previous )?$/
/** `is deprecated`, `deprecate`, but not `removed the deprecated`, which tells of an earlier release. */
const DEPRECATES = /(?<!the |remove[sd]? )deprecat/
const isSaidSuperseded = subjectOf(IS, /superseded\b/)

/**
 * For a name that gives way to one that is spelled otherwise. "`a` has been replaced by `b`" tells users that `a` has
 * gone, while "Replace `a` with `b`" mostly tells of work inside the program.
 */
export const replaced: EventRule = (mention, subject) => {
  if (isSaidSuperseded(mention)) return { event: 'deprecated' }
  const isTold =
    isSaidToGiveWay(mention) ||
    (mention.isHead && AFTER_SUCCESSOR.test(mention.before) && !mention.after.includes(' with '))
  if (!isTold && !isSwappedOut(mention)) return null
  if (mention.kind === 'deprecation' || (isTold && DEPRECATES.test(mention.note)))
    return { event: 'deprecated' }
  if (isOnePart(mention, subject)) return { event: 'changed' }
  const isUpkeep = mention.kind === 'maintenance' || mention.kind === 'documentation'
  return { event: !isUpkeep && (isTold || ownsToBreaking(mention)) ? 'removed' : 'mentioned' }
}
