import { getOrCreate } from '../../model/collections'
import { TokenTable } from './token-table'
import { asciiBytes, tokenEnd, tokensOf } from './tokens'
import { readToken, type Word, type WordSource } from './words'

/** Reads texts into words, working out each distinct token once. Its words' keys mean nothing to another lexicon. */
export class Lexicon implements WordSource {
  private readonly keys = new Map<string, number>()
  private readonly byToken = new Map<string, readonly Word[]>()
  private readonly byBytes = new TokenTable((token) => readToken(token, this))

  /** A text's words in order. Scripts without spaces give each pair of neighbouring characters as a word. */
  wordsOf(text: string): Word[] {
    const bytes = asciiBytes(text)
    if (!bytes) return this.wordsIn(tokensOf(text))
    const words: Word[] = []
    for (let start = 0; start < text.length;) {
      const end = tokenEnd(text, bytes, start)
      if (end > start) this.byBytes.append(words, text, bytes, start, end)
      start = Math.max(end, start + 1)
    }
    // An array that was pushed to keeps room to spare.
    return words.slice()
  }

  wordsIn(tokens: readonly string[]): Word[] {
    const words: Word[] = []
    for (const token of tokens) {
      for (const word of getOrCreate(this.byToken, token, () => readToken(token, this))) words.push(word)
    }
    return words
  }

  keyOf(term: string): number {
    return getOrCreate(this.keys, term, () => this.keys.size)
  }
}
