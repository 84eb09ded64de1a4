import { getOrCreate } from '../../base/collections'
import { tokensOf } from './tokens'
import { readToken, type Word } from './words'

/**
 * Reads texts into words. Notes repeat the same few thousand words, so it remembers each run of characters between
 * spaces, such as `(pkg/store),`, and each token in those runs, such as `pkg/store`.
 */
export class Lexicon {
  private readonly wordsByRun = new Map<string, readonly Word[]>()
  private readonly wordsByToken = new Map<string, readonly Word[]>()

  /** A text's words in order. Scripts without spaces give each pair of neighbouring characters as a word. */
  wordsOf(text: string): Word[] {
    const words: Word[] = []
    for (const run of text.split(' ')) {
      for (const word of this.wordsByRun.get(run) ?? this.learn(run)) words.push(word)
    }
    return words
  }

  private learn(run: string): readonly Word[] {
    const words = tokensOf(run).flatMap(this.wordsIn)
    this.wordsByRun.set(run, words)
    return words
  }

  private readonly wordsIn = (token: string): readonly Word[] =>
    getOrCreate(this.wordsByToken, token, () => readToken(token, this.wordsIn))
}
