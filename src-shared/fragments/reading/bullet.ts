/** The start of every line that has text, but the first. */
const LATER_LINE = /\n(?=.)/g

/** A note's later lines, indented to stand below a bullet. */
export function hanging(body: string): string {
  return body.replace(LATER_LINE, '\n  ')
}
