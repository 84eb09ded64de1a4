import type { Mention } from '../grammar/mentions'
import type { PossibleName } from '../grammar/possible-names'
import type { MentionedName } from './event-rule'

/** The `fast` of `--mode=fast` or the `:never` of `retry: :never`, but no placeholder, truth value or type. */
const LITERAL_VALUE = /^(?!true|false|value|(?:int|str|float|bool)$)[a-z\d:[{"']/
/** The `'back'` of `go('back')`, the `true` of `open(path, true)`, or the `host=` of `open(..., host=x)`. */
const LITERAL_ARGUMENT = /^["'\d]|\b(?:true|false)$|^(?:\.{3}, )?\w+ ?=(?!>)/
/** "The `--gates` flags" are several, so they are what one flag takes. */
const VALUES_OF_A_FLAG = /^ (?:flags|options|values?)\b/
/** The ` methods:` of "removed `Pool` methods:". */
const LISTS_MEMBERS = /^ \w+s:(?:$| §)/
/** In "removed the `PoolConfig` argument" or "the `PoolConfig` methods", the class stays. */
const CLASS_NAME = /^[A-Z][a-z]+(?:[A-Z][a-z]+)+$/
const OF_A_CLASS = /^ (?:argument|methods|functions|constants|properties)\b/
/** A call that is spelled with its parameters, and replaced, is one overload among others. */
const REPLACED = /\breplaced (?:by|with) §/
/** ` signature`, ` method for lists`, ` with a block`. */
const ONE_FORM = /^ (?:\w+ )?(?:signature|overload|syntax|form)s?\b|^ methods? for |^ passing /

/** The `fast` of `--mode=fast`. In "added `--retries=3`", the number may only be an example. */
const NAMED_VALUE = /^(?!true|false|value|(?:int|str|float|bool)$)[a-z]{2}/

/** Whether what a note adds is only a value of the name. */
export function isOneValue({ called, value = '' }: PossibleName): boolean {
  return !called && NAMED_VALUE.test(value)
}

/** Whether what a note removes or deprecates is only a value, a member, an argument or a form of the name. */
export function isOnePart(
  { candidates, before, after, note }: Mention,
  { type, place }: MentionedName,
): boolean {
  const { text, called, value = '' } = candidates[place]!
  if (ONE_FORM.test(after) || (before.endsWith(' setting ') && after.startsWith(' to '))) return true
  if (called) return LITERAL_ARGUMENT.test(value) || (value.includes(',') && REPLACED.test(note))
  if (LITERAL_VALUE.test(value)) return true
  if (candidates.length > 1) return false
  if (type === 'flag') return VALUES_OF_A_FLAG.test(after)
  return LISTS_MEMBERS.test(after) || (CLASS_NAME.test(text) && OF_A_CLASS.test(after))
}
