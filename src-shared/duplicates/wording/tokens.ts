const UNSPACED_SCRIPTS = String.raw`\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}ー\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}`
export const UNSPACED = new RegExp(`[${UNSPACED_SCRIPTS}]`, 'u')
const SPACED_LETTER = String.raw`(?:(?![${UNSPACED_SCRIPTS}])[\p{L}\p{N}\p{M}])`
/** `https://example.com/a`, `don't`, `pkg/store`, `v1.2.0-rc.1`, `C++`. */
const SPACED_TOKEN = String.raw`https?://[!-~]*[\w/]|${SPACED_LETTER}(?:[-_./']?${SPACED_LETTER})*(?:\+\+)?`
/** A spaced token, or a run of an unspaced script such as `修复崩溃`. */
const TOKEN = new RegExp(`${SPACED_TOKEN}|[${UNSPACED_SCRIPTS}]+`, 'gu')

/** A text's tokens in order, without the punctuation between them. No token holds a space. */
export function tokensOf(text: string): string[] {
  return text.normalize('NFKC').replaceAll('’', "'").match(TOKEN) ?? []
}
