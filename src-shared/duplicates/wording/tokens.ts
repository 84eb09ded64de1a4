const UNSPACED_SCRIPTS = String.raw`\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}ー\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}`
export const UNSPACED = new RegExp(`[${UNSPACED_SCRIPTS}]`, 'u')
const SPACED_LETTER = String.raw`(?:(?![${UNSPACED_SCRIPTS}])[\p{L}\p{N}\p{M}])`
/** `https://example.com/a`, `don't`, `pkg/store`, `v1.2.0-rc.1`, `C++`. */
const spacedToken = (letter: string): string =>
  String.raw`https?://[!-~]*[\w/]|${letter}(?:[-_./']?${letter})*(?:\+\+)?`
/** Those, and runs such as `修复崩溃`. */
const TOKEN = new RegExp(`${spacedToken(SPACED_LETTER)}|[${UNSPACED_SCRIPTS}]+`, 'gu')
const ASCII_LETTER = /[A-Za-z\d]/
const ASCII_TOKEN = new RegExp(spacedToken(ASCII_LETTER.source), 'y')

const byteSet = (pattern: RegExp): Uint8Array =>
  Uint8Array.from({ length: 128 }, (_, byte) => Number(pattern.test(String.fromCharCode(byte))))
const LETTERS = byteSet(ASCII_LETTER)
/** What a token may go on with, after a run of letters. */
const CONTINUATIONS = byteSet(/[-_./':+]/)

export function tokensOf(text: string): string[] {
  return text.normalize('NFKC').replaceAll('’', "'").match(TOKEN) ?? []
}

const encoder = new TextEncoder()
let buffer = new Uint8Array(1024)

/** A text's bytes and then a zero, until the next call. Null unless the text is ASCII, as nearly all are. */
export function asciiBytes(text: string): Uint8Array | null {
  if (buffer.length <= text.length) buffer = new Uint8Array(2 * text.length)
  const { read, written } = encoder.encodeInto(text, buffer)
  buffer[text.length] = 0
  return read === text.length && written === read ? buffer : null
}

/** Where the token that starts here in an ASCII text ends; at `start`, if none does. */
export function tokenEnd(text: string, bytes: Uint8Array, start: number): number {
  let end = start
  while (LETTERS[bytes[end]!]) end++
  if (end === start || !CONTINUATIONS[bytes[end]!]) return end
  ASCII_TOKEN.lastIndex = start
  ASCII_TOKEN.test(text)
  return ASCII_TOKEN.lastIndex
}
