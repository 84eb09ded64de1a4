/** `NONE`, `None. NONE`, `N/A`, `release-note`, `TBD`, `No user-facing changes`, or nothing at all. */
const PLACEHOLDER =
  /^(?:(?:none|no|n\/?a|nil|null|nothing|empty|tbd|todo|release notes?|not applicable|no release notes?(?: needed| required)?|no (?:(?:user facing|user visible|significant|notable|functional) )?changes?(?: (?:in|for) this release)?|(?:there are )?no (?:urgent upgrade notes|breaking changes|known issues)(?: (?:in|for) (?:this|the)(?: v?[\d ]{1,12})? release)?|无|なし)(?: |$))*$/
const NOT_A_WORD = /[^\p{L}\p{N}\p{So}/]+/gu
const LERNA_PLACEHOLDER = /^(?:note: )?version bump only\b/i
/** No placeholder is longer, and it bounds the pattern's work. */
const MAX_LENGTH = 70

/** Whether a note only fills the place where a note should be. */
export function isPlaceholder(text: string): boolean {
  if (LERNA_PLACEHOLDER.test(text)) return true
  return text.length <= MAX_LENGTH && PLACEHOLDER.test(text.toLowerCase().replace(NOT_A_WORD, ' ').trim())
}
