/** What has a meaning in a regular expression: the `.` of `Pool.size`. */
const SYNTAX = /[\\^$.*+?()[\]{}|/]/g

/** A pattern that matches the text literally. It stands in for `RegExp.escape`, which Node 20 lacks. */
export function escapePattern(text: string): string {
  return text.replace(SYNTAX, '\\$&')
}
