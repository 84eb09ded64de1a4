import type { Word } from '../wording/words'

/** Enough to recognise a word by. */
const MAX_QUOTED_LENGTH = 40

export function quote(word: Word): string {
  return `“${word.text.length > MAX_QUOTED_LENGTH ? `${word.text.slice(0, MAX_QUOTED_LENGTH)}…` : word.text}”`
}

/** `one says “beta” and the other “GA”`. */
export function contrast(a: Word, b: Word): string {
  return `one says ${quote(a)} and the other ${quote(b)}`
}
