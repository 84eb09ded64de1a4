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
