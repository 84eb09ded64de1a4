import { ownsToBreaking } from '../grammar/breaking'
import { IS, MODIFIERS, NOUNS, pattern } from '../grammar/phrases'
import { objectOf, subjectOf } from '../grammar/roles'
import type { EventRule } from './event-rule'
import { isKept } from './lives-on'
import { isOnePart } from './one-part'

/** `the § type`, and no more: a name that is replaced "in the chart" or "when it is empty" is still there. */
const SUCCESSOR = pattern(MODIFIERS, '§', NOUNS, '(?:$|[,;]| \\(| and | with | to | which )')
const isSwappedOut = objectOf(/replace[sd]?(?: (?:the |all )?(?:uses?|usages?) of)?/)
/** What is "now replaced" is mostly a value, which the program replaces as it runs. */
const isSaidToGiveWay = subjectOf(IS, /(?<!now )replaced (?:by|with) /, SUCCESSOR)
/** `§ replaces `, `the new § flag supersedes the old `. */
const AFTER_SUCCESSOR = /§(?: \w+)? (replaces|supersedes) (?:the )?(?:old |former |previous )?$/
const ENDS_CLAUSE = pattern('^', NOUNS, '(?:$|[,;]| \\()')
/** `is superseded by §`, `will be replaced by §`, `is being phased out`. */
const isSaidToBeOnItsWayOut = subjectOf(
  IS,
  /(?:superseded|phased out|will (?:eventually )?be replaced)\b(?!.* (?:when|if|unless) )/,
)
/** `is deprecated`, `deprecate`, but not `remove previously deprecated code`, which tells of an earlier release. */
const DEPRECATES = /\b(?:(?:is|are|now|been) deprecated|deprecates?)\b|^deprecated\b/

/**
 * For a name that gives way to one that is spelled otherwise. "`a` has been replaced by `b`" tells users that `a` has
 * gone, while "Replace `a` with `b`" mostly tells of work inside the program.
 */
export const replaced: EventRule = (mention, subject) => {
  const { before, after, note, kind } = mention
  const successor = AFTER_SUCCESSOR.exec(before)
  const verb = successor && ENDS_CLAUSE.test(after) ? successor[1] : undefined
  if (verb === 'supersedes' || isSaidToBeOnItsWayOut(mention)) return { event: 'deprecated' }
  const isTold = verb !== undefined || isSaidToGiveWay(mention)
  if (!isTold && !isSwappedOut(mention)) return null
  if (kind === 'deprecation' || (isTold && DEPRECATES.test(note))) return { event: 'deprecated' }
  if (isOnePart(mention, subject)) return { event: 'changed' }
  if (kind === 'maintenance' || kind === 'documentation' || !(isTold || ownsToBreaking(mention)))
    return { event: 'mentioned' }
  // "`b` replaces `a`" leaves open whether `a` still works, as a renaming does.
  return { event: verb !== undefined || isKept(mention) ? 'renamed' : 'removed' }
}
