import { distinct, getOrCreate } from '../base/collections'
import { creditedIds } from '../model/credits'
import type { ParsedEntry, ParsedRelease } from '../model/file'

/** A word or a number, or one character of a script that is written without spaces. */
const WORD = /[\u3040-\u9fff]|[\p{L}\d]+/gu
/** `https://example.com/pull/12`, which one rendering of a note shows and another hides behind a link. */
const ADDRESS = /https?:\/\/\S+/g
/** A shorter note, such as "Fix a crash", is found inside many others that are not it. */
const MIN_PHRASES = 3
/** A phrase that more notes share tells little, and following it to each of them would be slow. */
const MAX_NOTES_PER_PHRASE = 20

/** A note's distinct pairs of neighbouring words. */
type Phrases = readonly string[]

/** What some releases say, so that another file's notes can be held against it. */
export class Said {
  /** How many notes have been listed. */
  listed = 0
  private readonly digests = new Set<string>()
  private readonly references = new Set<string>()
  private readonly notesWith = new Map<string, Phrases[]>()
  /** Most releases are told once, so their notes are taken apart only when there is another file to compare. */
  private readonly unread: ParsedRelease[] = []
  private readonly unphrased: ParsedEntry[] = []

  /** `first` is the path of the file that spoke first. */
  constructor(readonly first: string) {}

  add(release: ParsedRelease): void {
    this.unread.push(release)
    this.listed += release.entries.filter(({ prose }) => !prose).length
  }

  /** How much of a note has been said, from 0 to 1. */
  shareOf(entry: ParsedEntry): number {
    this.readDigests()
    if (this.digests.has(entry.digest)) return 1
    // Like words under a pull request that nothing here cites are other work, such as the next bump of a dependency.
    const ids = creditedIds(entry)
    if (ids.length > 0 && this.references.size > 0 && !ids.some((id) => this.references.has(id))) return 0
    this.readPhrases()
    return this.overlapWith(phrasesOf(entry))
  }

  /** The share of the note that is found here or, since a copy may add names and thanks, of one note here that it holds. */
  private overlapWith(own: Phrases): number {
    const shared = new Map<Phrases, number>()
    for (const note of own.flatMap((phrase) => this.notesWith.get(phrase) ?? []))
      if (note.length >= MIN_PHRASES) shared.set(note, (shared.get(note) ?? 0) + 1)
    const found = own.filter((phrase) => this.notesWith.has(phrase)).length / Math.max(1, own.length)
    return [...shared].reduce((best, [note, total]) => Math.max(best, total / note.length), found)
  }

  private readDigests(): void {
    for (const entry of this.unread.splice(0).flatMap(({ entries }) => entries)) {
      this.digests.add(entry.digest)
      for (const { id } of entry.refs) this.references.add(id)
      this.unphrased.push(entry)
    }
  }

  private readPhrases(): void {
    for (const phrases of this.unphrased.splice(0).map(phrasesOf)) {
      for (const phrase of phrases) {
        const notes = getOrCreate(this.notesWith, phrase, () => [])
        if (notes.length < MAX_NOTES_PER_PHRASE) notes.push(phrases)
      }
    }
  }
}

function phrasesOf({ text }: ParsedEntry): Phrases {
  const words = text.toLowerCase().replace(ADDRESS, '').match(WORD) ?? []
  return words.length === 1 ? words : distinct(words.slice(1).map((word, index) => `${words[index]} ${word}`))
}
