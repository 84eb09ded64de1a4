import { objectOf, subjectOf } from '../grammar/mentions'
import { NOUN, pattern } from '../grammar/phrases'
import type { EventRule } from './event-rule'

const CHANGES =
  /fix(?:e[sd])?|change[sd]?|modif(?:y|ied)|update[sd]?|improve[sd]?|ma[kd]es?|allow(?:s|ed)?|extend(?:s|ed)?|optimi[sz]e[sd]?|correct(?:s|ed)?|adjust(?:ed)?|simplif(?:y|ied)|speed up|refactor(?:ed)?|rework(?:ed)?|move[sd]?|(?:en|dis)able[sd]?|prevent(?:ed)?|ensure[sd]?|replace[sd]?|revised?|ported|making|rewr[io]te|support(?:ed)?/
const isChanged = objectOf(CHANGES)
/** `now accepts`, `no longer fails`, `has been fixed`. */
const isSaidToChange = subjectOf(
  /(?:\S+ ){0,2}(?:now|no longer)\b|.* now$|(?:is|are|was|were|has been|have been) (?:fixed|changed|updated|improved|extended|moved|replaced)|(?:gain(?:s|ed)?|dropped|rewritten)\b/,
)
/** What holds the thing that is fixed, added or removed: "fixed a crash in `x`", "added `y` to `x`". */
const HOLDS_THE_CHANGE = pattern(
  '(?:^|: )(?:(?:',
  CHANGES,
  '|avoid|handle) (?:(?!when |if |with |where |to )\\S+ ){1,6}(?:in|of|for)|add\\w* (?:(?!to |as )\\S+ ){1,5}to|remov\\w+ (?:\\S+ ){1,5}from) (?:the )?$',
)
/** Nothing, `[linux]: ` or `the chunk option `. What a note opens with is what it is about. */
const OPENS_NOTE = pattern('^(?:[^§:]{1,25}: |\\[§\\]: |\\[\\w+\\] )?(?:the (?:(?:[\\w-]+ )?', NOUN, ' )?)?$')
/** `fixed a hang with `: a fix is about the first name in it, unless that is the error or the means. */
const OPENS_FIX = /^(?:[^§]{0,25}[:\]] )?(?:bug ?)?fix[^§]*$(?<!\b(?:raises?|by|use|of type) )/
/** `RangeError`, `ENOENT`. */
const ERROR = /(?:Error|Exception|Warning)$|^E[A-Z]+$/

export const changed: EventRule = (mention, _, place) => {
  const { before, note, candidates } = mention
  const isFixed = OPENS_FIX.test(before)
  if (isFixed && ERROR.test(candidates[place]!.text)) return null
  const holds =
    ((OPENS_NOTE.test(before) || isFixed) && note.startsWith(`${before}§`)) ||
    // To fix "the `--quiet` warning" is to change `--quiet`.
    isChanged({ ...mention, isHead: true }) ||
    isSaidToChange(mention) ||
    HOLDS_THE_CHANGE.test(before)
  return holds ? { event: 'changed' } : null
}
