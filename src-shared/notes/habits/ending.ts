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

/** What trails a finished sentence and is none: `Fixed it. (Pull 12)`, `Fixed it. 12`, `Fixed it. *Issues:* #12`. */
const TRAILER = /[.!?]\s+(?:\([^()]{0,200}\)|\S{1,200}|[^.!?:]{1,40}:\*{0,2}\s+#\d[#\d,\s]{0,200})$/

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
  // One word, such as a file in a list of files, is no sentence either.
  if (SIGNATURE.test(markdown) || TRAILER.test(words.slice(-300)) || !/\s/.test(words)) return null
  return { hasFullStop, isOneSentence: !INNER_END.test(mask) }
}
