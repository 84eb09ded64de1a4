import { objectOf, subjectOf } from '../grammar/mentions'
import { NOUN, pattern } from '../grammar/phrases'
import type { EventRule } from './event-rule'

const CHANGES =
  /fix(?:e[sd])?|change[sd]?|modif(?:y|ied)|update[sd]?|improve[sd]?|ma[kd]es?|allow(?:s|ed)?|extend(?:s|ed)?|optimi[sz]e[sd]?|correct(?:s|ed)?|adjust(?:ed)?|simplif(?:y|ied)|speed up|refactor(?:ed)?|rework(?:ed)?|move[sd]?|prevent(?:ed)?|ensure[sd]?|replace[sd]?|revised?|ported|making|rewr[io]te|reimplement(?:ed)?/
const isChanged = objectOf(CHANGES)
/** `now accepts`, `no longer fails`, `has been fixed`. */
const isSaidToChange = subjectOf(
  /(?:\S+ ){0,2}(?:now|no longer)\b|.* (?:now|any ?more)$|(?:is|are|was|were|has been|have been) (?:also )?(?:fixed|changed|updated|improved|extended|moved|replaced|modified|rewritten|made)|(?:has|have) been \w+ed\b|(?:also )?gain(?:s|ed)?\b|(?:dropped|rewritten)\b/,
)
/** ` now fails`, ` will no longer`: what is said of a name that does not open its clause. */
const IS_NOW = pattern('^(?: ', NOUN, ')? (?:(?:will|can|is|are) )?(?:now|no longer) ')
/** `in the `, `to `: what holds the thing that is fixed, added or removed, as in "added `y` to `x`". */
const HOLDER = pattern('\\b(?:in|to|for|on|of|from) (?:the )?(?:', NOUN, ' )?$')
/** `when`, `to allow`: the sentence has gone on from the change to its conditions or its purpose. */
const SIDE_CLAUSE =
  /^§ (?![-–—])|\b(?:when|if|unless|because|so|which|that|since|as|instead|by|like)\b|\(|;|\bto (?!the\b|§|an?\b)[a-z]+ /

/** `when using the `: what a setting does is different. */
const WHEN_USED = /\bwhen (?:using|passing|running with|given) (?:the )?$/

export const changed: EventRule = (mention, { type }) => {
  const { before, after, isAside, isNews } = mention
  if (isSaidToChange(mention)) return { event: 'changed' }
  if (isAside) return null
  const holds =
    // To fix "the `--quiet` warning" is to change `--quiet`.
    isChanged({ ...mention, isHead: true }) ||
    IS_NOW.test(after) ||
    (isNews && type !== 'symbol' && WHEN_USED.test(before)) ||
    (isNews && HOLDER.test(before) && !SIDE_CLAUSE.test(before))
  return holds ? { event: 'changed' } : null
}
