import type { Mention } from '../grammar/mentions'
import { FUNCTION_WORD, pattern } from '../grammar/phrases'
import type { PossibleName } from '../grammar/possible-names'
import type { NameType } from '../name/name'

/** How names of one type are told: by their spelling, or by what the note calls them. */
export interface Shape {
  readonly type: NameType
  readonly fits: (candidate: PossibleName, mention: Mention) => boolean
}

/** Makes the test of whether a note calls a mention by one of these nouns: "the `x` option", "options: `x`". */
export function isCalled(nouns: RegExp): (mention: Mention) => boolean {
  const nounBefore = pattern('\\b', nouns, 's?(?: named| called|(?<=gate) (?:for|about)| \\w+ed:|[,:])? $')
  const nounAfter = pattern('^ (?:(?!', FUNCTION_WORD, ')[\\w-]+ )?', nouns, 's?\\b(?! §)')
  return ({ before, after }) => nounAfter.test(after) || nounBefore.test(before)
}
