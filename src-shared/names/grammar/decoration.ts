/** `:warning:`, `⚠️`, and the stars of `*emphasis*`, but not the star that marks an item of a list. */
const ORNAMENT = /(?<![\w:]):[a-z][a-z_]+:(?![\w:])|\p{Extended_Pictographic}\uFE0F?|(?<=\S)\*|\*(?=\S)/gu
/** The `breaking` of "store: breaking removed §", which may stand anywhere among a note's labels. */
const BREAKING_MARK =
  /(?<=^|[:\]] )(?:breaking(?: changes?)?|backwards?[- ]incompatible|action required)(?: ?[:!-])? (?!(?:in|of|to|for|is|was|when)\b)/

/** An outline without the emoji and emphasis that would stand between a verb and the start of its clause. */
export function withoutOrnaments(outline: string): string {
  return outline.replace(ORNAMENT, '')
}

/** A sentence's outline with its mark of a breaking change set as a label: `store: breaking: removed §`. */
export function withBreakingLabel(outline: string): string {
  return outline.replace(BREAKING_MARK, 'breaking: ')
}
