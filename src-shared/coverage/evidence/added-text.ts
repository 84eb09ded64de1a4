import { addTo, memoize } from '../../base/collections'
import type { Announcement } from '../question/question'

/** A word or number, in lower case: `retry`, `café`, `修复`. */
const WORD = /[a-z\d\u00c0-\u1fff\u3040-\ud7ff]+/g
/** What markup has and a note's text lacks: the `(https://…)` of a link, and the `:func:` of a role. */
const MARKUP = /\]\([^()\s]{0,500}\)|:[\w:]{1,30}:(?=`)/g
/** Edits at release time reword a little. With less of a note than this, the lines were another note's. */
const MIN_SHARE = 0.7
/** A pair of words that more notes have than this tells none apart, and would make the search slow. */
const MAX_NOTES_PER_PAIR = 50

/** A note is looked up by so many of its pairs, spread over its length. */
const SAMPLE_SIZE = 8

const wordsIn = (text: string): string[] => text.replace(MARKUP, ' ').toLowerCase().match(WORD) ?? []

/** Each two neighbouring words, or the only word. With `most`, only so many. */
function pairsIn(text: string, most = Infinity): Set<string> {
  const words = wordsIn(text)
  const pairs = new Set(words.length === 1 ? words : [])
  const step = Math.max(1, Math.ceil((words.length - 1) / most))
  for (let at = 1; at < words.length; at += step) pairs.add(`${words[at - 1]} ${words[at]}`)
  return pairs
}

const pairsOf = memoize((note: Announcement) => pairsIn(note.text))
const sampleOf = memoize((note: Announcement) => pairsIn(note.text, SAMPLE_SIZE))

function shareIn(some: ReadonlySet<string>, others: ReadonlySet<string>): number {
  let shared = 0
  for (const pair of some) if (others.has(pair)) shared++
  return shared / some.size
}

/** Makes a search for the notes that some lines of a file became. */
export function notesWrittenIn(notes: readonly Announcement[]): (lines: string) => Announcement[] {
  let byPair: Map<string, Announcement[]> | undefined
  return (lines) => {
    if (!byPair) {
      byPair = new Map()
      for (const note of notes) for (const pair of sampleOf(note)) addTo(byPair, pair, note)
    }
    const written = pairsIn(lines)
    const candidates = new Set<Announcement>()
    for (const pair of written) {
      const having = byPair.get(pair) ?? []
      if (having.length <= MAX_NOTES_PER_PAIR) for (const note of having) candidates.add(note)
    }
    const shares = [...candidates]
      .filter((note) => shareIn(sampleOf(note), written) >= MIN_SHARE / 2)
      .map((note) => ({ note, share: shareIn(pairsOf(note), written) }))
    // Where one note is there whole, another that is nearly there is only its lookalike.
    const needed = shares.some(({ share }) => share === 1) ? 1 : MIN_SHARE
    return shares.filter(({ share }) => share >= needed).map(({ note }) => note)
  }
}
