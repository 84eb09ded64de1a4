/** What only some programs take for the end of a line: a vertical tab, a form feed, U+0085, U+2028 and U+2029. */
const SEPARATOR = /[\v\f\u0085\p{Zl}\p{Zp}]/gu
/** Control characters other than tab and line feed, such as U+009B, which starts a command to a terminal. */
const CONTROL = /[^\P{Cc}\t\n\r]/gu
/** What JSON lets stand raw in a string, though YAML forbids it or some programs break the line there: U+0080, U+2028. */
const UNSAFE_IN_DATA = /[\u007F-\u009F\u2028\u2029\uFEFF\uFFFE\uFFFF]/g

/** For formats that people read, which have no way to escape a character. */
export function withoutControls(text: string): string {
  return text.replace(SEPARATOR, ' ').replace(CONTROL, '\uFFFD')
}

export function needsEscapes(text: string): boolean {
  return text.search(UNSAFE_IN_DATA) >= 0
}

/** For JSON or YAML that has these characters only inside double quotes. It reads back to the same values. */
export function escapeControls(data: string): string {
  return data.replace(
    UNSAFE_IN_DATA,
    (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`,
  )
}

export function jsonFile(value: unknown): string {
  return `${escapeControls(JSON.stringify(value, null, 2))}\n`
}
