import { type Mention, objectOf, RENAMES, subjectOf } from '../grammar/mentions'
import { IS, MODIFIERS, pattern } from '../grammar/phrases'
import type { EventRule } from './event-rule'

const isRenamed = objectOf(/rename[sd]?|renaming(?: of)?/)
/** The rest of "renamed `a` to `b`". */
const TO_NEXT = pattern('^[^§,;]{0,60} (?:to|as|into) ', MODIFIERS, '§')
const isSaidRenamed = subjectOf(IS, /(?:renamed(?: to| as| into)?|now (?:called|named)) /, MODIFIERS, /§/)
/** "Renamed the option from `a` to `b`". */
const RENAMED_FROM = /\b(?:renam\w+|name)\b[^,;]* from $/
const SPEAKS_OF_RENAMING = /\brenam/

function isOldName(mention: Mention): boolean {
  const { before, after, note } = mention
  if (RENAMES.test(after)) return SPEAKS_OF_RENAMING.test(note)
  return isSaidRenamed(mention) || ((isRenamed(mention) || RENAMED_FROM.test(before)) && TO_NEXT.test(after))
}

/** Gives the old name its event. The reader gives the new name the other half. */
export const renamed: EventRule = (mention, _, place) => {
  const { candidates, next } = mention
  // In "`a` to `b`, `c` to `d`", `b` and `c` look like one list.
  const renamedTo = (candidates.length === 1 || candidates.length === next.length ? next[place] : undefined)
    ?.text
  return renamedTo && renamedTo !== candidates[place]?.text && isOldName(mention)
    ? { event: 'renamed', renamedTo }
    : null
}
