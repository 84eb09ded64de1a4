import { IS, MODIFIERS, pattern } from '../grammar/phrases'
import { objectOf, subjectOf } from '../grammar/roles'
import type { EventRule } from './event-rule'

/** `the default value of the `. */
const DEFAULT_OF = pattern('(?<!\\ba )\\bdefault (?:(?:\\w+ )?(?:of|for) ', MODIFIERS, ')?$')
const CHANGES =
  /(?<!not |n't )\b(?:chang|increas|decreas|reduc|rais|lower|bump|switch|updat|flip)\w*|\bis now\b|^set /
const isSaidToDefault = subjectOf(
  /(?:(?:will )?now defaults?(?!s? §)|defaults? now|(?:is|are) now (?:(?:\S+ ){1,3}by default|the default|opt-(?:in|out))|default(?: value)? (?:is now|has changed|(?:is |was |has been )?changed))\b/,
)
const isSaidSwitched = subjectOf(IS, /(?:enabled|disabled|(?:turned )?(?:on|off)) by default/)
const isSwitched = objectOf(/(?:en|dis)able[sd]?|turn(?:s|ed)? o(?:n|ff)|sets?/)
const BY_DEFAULT = /^[^,;§]{0,30} by default/
const isChanged = objectOf(
  /change[sd]?|set|switch(?:ed)?|ma[kd]e|(?:in|de)creased?|reduced?|lower(?:ed)?|raised?/,
)
/** `now defaults `, as in "now defaults `strict` to true". */
const DEFAULTS_IT = /(?:^|now |[:;] )default(?:s|ed|ing)? (?:the )?$/
/** `changed the default JSON `, `fixed the default value of `, `default to `. */
const ALTERS_DEFAULT = pattern(
  '(?:^|[:\\]] )(?:(?:change|fix|modif|remove|set|update)\\w* (?:the |a )?default (?:values? (?:of|for) )?',
  MODIFIERS,
  '|default to )$',
)
/** "`a` defaults to 3", which is news only where a note opens with it. */
const isSaidPlainlyToDefault = subjectOf(/defaults? to\b/)
const ITS_DEFAULT = /^(?:'s|(?: \w+){1,2})? (?:to |by |the (?:new )?)?default\b/

export const defaultChanged: EventRule = (mention, { isTopic }) => {
  const { before, after, kind, sentence } = mention
  const holds =
    isSaidToDefault(mention) ||
    isSaidSwitched(mention) ||
    (mention.isHead && ALTERS_DEFAULT.test(before)) ||
    (isTopic && sentence === 0 && kind !== 'feature' && isSaidPlainlyToDefault(mention)) ||
    (DEFAULTS_IT.test(before) && after.startsWith(' to ')) ||
    (DEFAULT_OF.test(before) && CHANGES.test(`${before}§${after}`)) ||
    (BY_DEFAULT.test(after) && isSwitched(mention)) ||
    (ITS_DEFAULT.test(after) && isChanged({ ...mention, isHead: true }))
  return holds ? { event: 'default-changed' } : null
}
