import { addTo, memoize } from '../../base/collections'
import type { Announcement } from '../question/question'

/** A word or number, in any script. */
const WORD = /[\p{L}\p{N}]+/gu
/** What markup has and a note's text lacks: the `(https://…)` of a link, and the `:func:` of a role. */
const MARKUP = /\]\([^()\s]{0,500}\)|:[\w:]{1,30}:(?=`)/g
/** Edits at release time reword a little. With less of a note than this, the lines were another note's. */
const MIN_SHARE = 0.7
/** A pair of words that more notes have than this tells none apart, and would make the search slow. */
const MAX_NOTES_PER_PAIR = 50

/** Each two neighbouring words, or the only word. */
function pairsIn(text: string): Set<string> {
  const words = text.replace(MARKUP, ' ').toLowerCase().match(WORD) ?? []
  return new Set(words.length === 1 ? words : words.slice(1).map((word, at) => `${words[at]} ${word}`))
}

const pairsOf = memoize((note: Announcement) => pairsIn(note.text))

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
      for (const note of notes) for (const pair of pairsOf(note)) addTo(byPair, pair, note)
    }
    const written = pairsIn(lines)
    const candidates = new Set<Announcement>()
    for (const pair of written) {
      const having = byPair.get(pair) ?? []
      if (having.length <= MAX_NOTES_PER_PAIR) for (const note of having) candidates.add(note)
    }
    const shares = [...candidates].map((note) => ({ note, share: shareIn(pairsOf(note), written) }))
    // Where one note is there whole, another that is nearly there is only its lookalike.
    const needed = shares.some(({ share }) => share === 1) ? 1 : MIN_SHARE
    return shares.filter(({ share }) => share >= needed).map(({ note }) => note)
  }
}
