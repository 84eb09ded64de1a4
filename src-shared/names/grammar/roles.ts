import type { Mention } from './mentions'
import { CLAUSE_START, FUNCTION_WORD, MODIFIERS, pattern } from './phrases'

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
    "|\\b(?:we|we've|we have|we are|we're|while(?= deprecating)|this|this (?:release|version|change|pr|patch|commit)) |\\w (?=deprecates )|^(?:(?!re-)\\w+-[\\w-]+|§(?: plugin)?) (?:has )?(?=remove[sd] |dropped |deprecate)|\\w (?<!\\b(?:is|are|was|were|be|been|not|that|which|never|when|if|it|ly) )(?=\\w+ed the ))(?:(?:also|now|started|soft|hard|(?:proper|final|official|formal|ful|complete|explicit|entire|permanent)ly)[ -])?",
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

/** ` widget to `, ` pseudo-class`: one word that says what sort of thing a name is, unless it is one that only goes with names. */
const ANY_NOUN = pattern(
  '^ (?!(?:doc|test|usage|use|call|warning|error|example|behaviou?r|handling|message|check|dependenc|implementation|output|file|placeholder|shorthand)\\w*)[a-z-]+(?<!ing)(?:$|[,;:]| \\(| ',
  FUNCTION_WORD,
  '| due )',
)

/** What is renamed or deprecated is nearly always a name, so after those verbs it may go by a noun that no list has. */
export function withAnyNoun(mention: Mention): Mention {
  return !mention.isHead && ANY_NOUN.test(mention.after) ? { ...mention, isHead: true } : mention
}

/** Makes the test of whether something that starts like this is said of a mention. */
export function subjectOf(...parts: readonly RegExp[]): (mention: Mention) => boolean {
  const said = pattern('^', ...parts)
  return ({ predicates }) => predicates.some((predicate) => said.test(predicate))
}
