import type { Mention } from '../grammar/mentions'
import { HAS_SUCCESSOR } from '../grammar/phrases'
import type { PossibleName } from '../grammar/possible-names'
import type { MentionedName } from './event-rule'

/** The `fast` of `--mode=fast` or the `:never` of `retry: :never`. A number may only be an example or the default. */
const WORD_VALUE = /^["':]?[a-z][\w-]/
/** What stands for any value: a truth value, a type or a placeholder. */
const ANY_VALUE = /^(?:true|false|int|str|string|float|bool|value|path|file|dir|name|url|num|number|seconds)$/
/** The `'back'` of `go('back')`, the `true` of `open(path, true)`, or the `host=` of `open(host=...)`. */
const LITERAL_ARGUMENT = /^["'\d]|, (?:true|false)$|^(?:\.{3}, )?\w+ ?=(?!>|None|null|nil)/
/** "The `--gates` flags" are several, so they are what one flag takes. */
const VALUES_OF_A_FLAG = /^ (?:flags|options|values?)\b/
/** The ` methods:` of "removed `Pool` methods:". */
const LISTS_MEMBERS = /^ \w+s:(?:$| §)/
/** In "removed the `PoolConfig` argument" or "the `PoolConfig` methods", the class stays. */
const CLASS_NAME = /^[A-Z][a-z]+(?:[A-Z][a-z]+)+$/
const OF_A_CLASS = /^ (?:argument|methods|functions|constants|properties)\b/
/** A call that is spelled with its parameters, and replaced, is one overload among others. */
const REPLACED = /\breplaced (?:by|with) §/
/** ` signature`, ` method for lists`, ` passing a string`. */
const ONE_FORM = /^ (?:\w+ )?(?:signature|overload|syntax|form)s?\b|^ methods? for |^ passing /

/** The rest of "setting `strict` to false". */
const TO_A_VALUE = /^ to (?:[§¤\d]|true|false|an? |values )/

/** Whether a name is written with one of its values, which is then what the note speaks of. */
export function hasValue({ called, value = '' }: PossibleName): boolean {
  return !called && WORD_VALUE.test(value) && !ANY_VALUE.test(value)
}

/** Whether what a note removes or deprecates is only a value, a member, an argument or a form of the name. */
export function isOnePart(
  { candidates, later, before, after, note }: Mention,
  { type, place }: MentionedName,
): boolean {
  const { text, called, value = '' } = candidates[place]!
  if (ONE_FORM.test(after) || (before.endsWith(' setting ') && (value !== '' || TO_A_VALUE.test(after))))
    return true
  // Where the successor has the same name, only one way to use it goes.
  if (HAS_SUCCESSOR.test(after) && later[0]?.some((next) => next.text === text)) return true
  if (called) return LITERAL_ARGUMENT.test(value) || (value.includes(',') && REPLACED.test(note))
  if (type !== 'variable' && hasValue(candidates[place]!)) return true
  if (candidates.length > 1) return false
  if (type === 'flag') return VALUES_OF_A_FLAG.test(after)
  return LISTS_MEMBERS.test(after) || (CLASS_NAME.test(text) && OF_A_CLASS.test(after))
}
