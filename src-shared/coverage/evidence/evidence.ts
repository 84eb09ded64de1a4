import { addTo } from '../../base/collections'
import type { Addition } from '../../model/commit'
import type { Announcement } from '../question/question'
import type { Work } from '../work/work'

/** A note that announces a piece of work. */
export interface Match {
  readonly work: Work
  readonly note: Announcement
  /** Completes the sentence "A note …": `cites #12`. */
  readonly how: string
}

/** What a kind of evidence has to go on. */
export interface NoteSearch {
  readonly works: readonly Work[]
  readonly notes: readonly Announcement[]
  /** What each commit added to changelogs and fragments, by its hash. */
  readonly additions: ReadonlyMap<string, readonly Addition[]>
  /** The way from the top of the repository to the opened folder, where the notes' paths start. */
  readonly prefix: string
  /** What surer kinds of evidence have found. */
  readonly found: readonly Match[]
}

export type NoteEvidence = (search: NoteSearch) => Match[]

/** The notes that cite each number. Projects link pull requests as issues too, so a reference's type does not count. */
export function notesByNumber(notes: readonly Announcement[]): Map<string, Announcement[]> {
  const byNumber = new Map<string, Announcement[]>()
  for (const note of notes)
    for (const { type, id } of note.refs)
      if (type !== 'commit' && type !== 'advisory') addTo(byNumber, id, note)
  return byNumber
}

/** The notes whose change no work has been found for. */
export function openNotes({ notes, found }: NoteSearch): Announcement[] {
  const taken = new Set(found.map(({ note }) => note.change))
  return notes.filter(({ change }) => !taken.has(change))
}

/** The work that no note has been found for. */
export function openWork({ works, found }: NoteSearch): Work[] {
  const taken = new Set(found.map(({ work }) => work))
  return works.filter((work) => !taken.has(work))
}
