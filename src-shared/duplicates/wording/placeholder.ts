/** These are matched against a note in lower case, with its punctuation turned to spaces. */
const PHRASES = [
  // `NONE`, `N/A`, `TBD`
  '(?:none)+|no|n/?a|nil|null|nothing|empty|tbd|todo|not applicable|无|なし',
  // `release-note`, `No release note needed`
  'release notes?|no release notes? (?:needed|required)',
  // `No user-facing changes in this release`
  'no (?:(?:user facing|user visible|significant|notable|functional) )?changes?(?: (?:in|for) this release)?',
  // `No significant changes since 1.2.0rc1`
  'no (?:\\w+ )?changes (?:since|from) (?:the last )?v?[0-9 ]{0,12}(?:rc|beta|alpha|release candidate) ?[0-9]{0,3}',
  // `This release has no breaking changes`, `No features were deprecated in this release`
  'this release has no (?:breaking changes|deprecations)|no \\w+ were (?:deprecated|removed) in this release',
  // `There are no known issues for the v1.2 release`
  '(?:there are )?no (?:urgent upgrade notes|breaking changes|known issues)(?: (?:in|for) (?:this|the)(?: v?[0-9 ]{1,12})? release)?',
]
/** Any run of those phrases, as in `NONE NONE`, or nothing at all. */
const PLACEHOLDER = new RegExp(`^(?:(?:${PHRASES.join('|')})(?: |$))*$`)
/** The `: ` of `Release note: none`. */
const NOT_A_WORD = /[^\p{L}\p{N}\p{So}/]+/gu
/** `Note: Version bump only for package relay`. */
const LERNA_PLACEHOLDER = /^(?:note: )?version bump only\b/i
/** No placeholder is longer, and it bounds the pattern's work. */
const MAX_LENGTH = 70

/** Whether a note only fills the place where a note should be. */
export function isPlaceholder(text: string): boolean {
  if (LERNA_PLACEHOLDER.test(text)) return true
  if (text.length > MAX_LENGTH) return false
  return PLACEHOLDER.test(text.toLowerCase().replace(NOT_A_WORD, ' ').trim())
}
