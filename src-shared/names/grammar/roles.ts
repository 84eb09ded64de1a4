import type { Mention } from './mentions'
import { CLAUSE_START, MODIFIERS, pattern } from './phrases'

/** `you need to set it and remove the `: what the reader is to do, and not what the release does. */
const ADVICE =
  /\b(?:you|should|must|needs? to|please)\b[^;:]*(?:,|and) (?:remove|delete|drop|add|rename) [^,;]*$|\bif [^,;]*, (?:remove|delete|drop) [^,;]*$/

/** The `the old installer and ` of "removed the old installer and its `--legacy` flag". */
const FIRST_OBJECT = pattern('(?:', MODIFIERS, '(?<=\\w )and (?=(?:the|its|their) ))?')

/** Makes the test of whether a mention is what one of these verbs acts on: "removed the old `--quiet` flag". */
export function objectOf(verbs: RegExp): (mention: Mention) => boolean {
  const governed = pattern(
    '(?:',
    CLAUSE_START,
    "|\\b(?:we|we've|we have|we are|we're|while(?= deprecating)|this|this (?:release|version|change|pr|patch|commit)) |\\w (?=deprecates )|^(?:(?!re-)\\w+-[\\w-]+|§(?: plugin)?) (?:has )?(?=remove[sd] |dropped |deprecate)|\\w (?<!\\b(?:is|are|was|were|be|been|not|that|which|never|when|if|it|ly) )(?=\\w+ed the ))(?:(?:also|now|properly|finally|officially|formally|fully|completely|soft|hard)[ -])?",
    verbs,
    '(?:(?<!s):)? ',
    FIRST_OBJECT,
    MODIFIERS,
    '$',
  )
  const hasVerb = pattern(verbs)
  return ({ before, isHead }) =>
    isHead && hasVerb.test(before) && governed.test(before) && !ADVICE.test(before)
}

/** Makes the test of whether something that starts like this is said of a mention. */
export function subjectOf(...parts: readonly RegExp[]): (mention: Mention) => boolean {
  const said = pattern('^', ...parts)
  return ({ predicates }) => predicates.some((predicate) => said.test(predicate))
}
