import type { Mention } from '../grammar/mentions'
import type { NonName } from './non-name'

/** `SpoolKit`. */
const PASCAL_CASE = /^[A-Z][A-Za-z]+$/

/** `_really_` is emphasis, `URLs` a plural, `gRPC` a brand, and `Guide_` a link in reStructuredText. */
const ONLY_LOOKS_LIKE_CODE =
  /^_[A-Za-z]+_?$(?<=_)|^[A-Z]{2,}(?:s|ed|ing)$|^[a-z][A-Z]{2,}$|^[A-Za-z\d]+_$|^[A-Z]:|^_+$/
/** `thanks to `, `patch by `, `reported by `: a person's handle. */
const CREDITS =
  /\b(?:thanks?(?: you)?(?: to)?,?|(?:patch|reported|contributed|pr|courtesy|submitted|suggested|found)(?: by| from| of)|courtesy) (?:[a-z]+ )?$/

/** The ` 3` of `SpoolKit 3`, which shows a product. */
const HAS_A_VERSION = /^ v?\d+(?:\.[\dx]+)*(?:$|[ ,;)+])/

/** `(DevOne)` at the end of a sentence, or any word in brackets after one. */
function isSignature(text: string, { before, after }: Mention): boolean {
  return after === ')' && (before === '(' || (before.endsWith('(') && PASCAL_CASE.test(text)))
}

export const plainWord: NonName = ({ text, quoted, called }, mention) => {
  const { before, after } = mention
  if (called || quoted) return text.startsWith('@') && CREDITS.test(before)
  return (
    ONLY_LOOKS_LIKE_CODE.test(text) ||
    CREDITS.test(before) ||
    isSignature(text, mention) ||
    (PASCAL_CASE.test(text) && HAS_A_VERSION.test(after))
  )
}
