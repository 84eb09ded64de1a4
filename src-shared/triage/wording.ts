import { plainText } from '../markup/plain-text'
import { readCredits } from '../parse/notes/credit'

/** Spacing, the marks of emphasis and code, and the full stop that editors add: `` `Fixed`  it. `` */
const NOT_WORDS = /[\s`*_]+|[.。]$/g
/** A word, or one character of a script that has no spaces: `kubelet`, `1`, `修`. */
const WORD = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}]|[\p{sc=Latin}\p{N}]+|\p{L}+/gu

/** Equal for two texts that differ only in spacing, markup or letter case. */
export function wordingKey(text: string): string {
  return text.toLowerCase().replace(NOT_WORDS, '')
}

export function wordsOf(text: string): Set<string> {
  return new Set(text.toLowerCase().match(WORD))
}

/** From 0 for no word in common to 100 for the same words. */
export function overlap(a: ReadonlySet<string>, b: ReadonlySet<string>): number {
  let common = 0
  for (const word of a) if (b.has(word)) common++
  return common && Math.round((200 * common) / (a.size + b.size))
}

const NOT_LETTERS = /[^\p{L}\p{N}]+/gu
/** What a changelog's style puts before a note: `[BUGFIX] `, `fix: `, `Breaking: `. */
const STYLE_MARKS =
  /^(?:\[[A-Za-z /-]{3,20}\]:? |(?:feat(?:ure)?|(?:bug)?fix|docs?|chore|security|added|fixed|removed|deprecated): )?(?:Breaking: )?/i

/** Only the letters and digits, in lower case. */
export function lettersOf(text: string): string {
  return text.toLowerCase().replace(NOT_LETTERS, '')
}

/** A note's text without the tag that a changelog's style may add. Markdown loses its markup and its credit too. */
export function ownWordsOf(text: string, isMarkdown = false): string {
  return (isMarkdown ? plainText(readCredits(text).markdown) : text).replace(STYLE_MARKS, '')
}
