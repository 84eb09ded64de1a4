import { endsInParagraph } from '../document/markdown-text'
import { SEALED } from './mask'

/** A full stop after a word, and not that of `...` or `etc.`. */
const FULL_STOP = /(?<![.\s\\]|\b(?:etc|[a-z]\.[a-z]|inc|ltd|al|vs))\.$/i
/** A sentence's end inside closing marks: `(see above.)`, `**now!**`, `"Done."`. */
const CLOSED_SENTENCE = /[.!?…。！？][)"'”’*_\]]{1,4}$/
/** An end that a full stop can follow, unlike that of `as follows:`, `**A title**` or a script with its own stop. */
const TAKES_FULL_STOP = /[\p{sc=Latin}\d`)\]"'”’%]$/u
/** The end of a sentence or a paragraph, with more to follow. */
const INNER_END = /[.!?][)"']?\s|\n\s*\n/
/** Scripts that end their sentences in other marks, even after a Latin word. */
const OTHER_STOPS = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}\p{sc=Devanagari}]/u

/** A last line that signs the note: `-- by @dev-one`. */
const SIGNATURE = /\n-- .*$/

export interface Ending {
  readonly hasFullStop: boolean
  /** Even a project that writes no full stops writes them in a note of several sentences. */
  readonly isOneSentence: boolean
}

/** Null where a full stop is not a matter of style: after a list, code, an address, a colon or a question. */
export function endingOf(markdown: string, mask: string): Ending | null {
  const hasFullStop = mask.endsWith('.') && FULL_STOP.test(mask.slice(-8))
  const words = hasFullStop ? markdown.slice(0, -1) : markdown
  const end = words.slice(-8)
  if (!TAKES_FULL_STOP.test(end) || CLOSED_SENTENCE.test(end) || mask[words.length - 1] === SEALED)
    return null
  if (!endsInParagraph(markdown) || !endsInParagraph(words) || OTHER_STOPS.test(mask)) return null
  if (SIGNATURE.test(markdown)) return null
  return { hasFullStop, isOneSentence: !INNER_END.test(mask) }
}
