import { MODIFIERS, pattern } from '../grammar/phrases'
import type { EventRule } from './event-rule'
import { isRenamed, isSaidRenamed } from './renaming'

/** `renamed the old module to `, `the group is now called `. */
const LEADS_TO_NEW_NAME = pattern(
  '(?:(?<!\\bbe )\\brename[sd]?(?: (?![^,;]* (?:is|are) )[^,;]{0,80})?(?<! related| due| according| order) (?:to|->|→)|\\bnow (?:called|named)|\\bname (?:is now|changed to)|\\bchanged? [^,;]{0,30}name to) ',
  MODIFIERS,
  '$',
)
/** ` wrappers`, ` pool options`, `:`: what is renamed is inside the name. */
const HAS_MEMBERS = /^(?: \w+)? \w+s\b|^:|;:/

/** For a renaming that gives only one side as a name: "Renamed the cache option to `store`". */
export const halfRenamed: EventRule = (mention) => {
  const { before, after, kind } = mention
  if (kind === 'documentation') return null
  const isOld = isSaidRenamed(mention) || (isRenamed(mention) && !HAS_MEMBERS.test(after))
  return isOld || LEADS_TO_NEW_NAME.test(before) ? { event: 'renamed' } : null
}
