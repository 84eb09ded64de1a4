import type { Entry, Project } from '../model/catalog'
import { groupBy } from '../model/collections'
import type { Ref } from '../model/file'
import { type Moment, momentsOf, recurs } from './timeline'
import type { Reading } from './wording/reading'
import { type Collection, weigh, type Wording } from './wording/weigh'

/** An entry, with what linking needs to know of it. */
export interface Note {
  readonly entry: Entry
  readonly wording: Wording
  readonly moment: Moment
  /** Its wording is routine, as "Refresh the bundled time zones" may be. */
  readonly recurring: boolean
}

/** One project's notes, and the ways to look them up. Every list is in release order. */
export interface Notes {
  readonly collection: Collection
  /** By `Wording.index`. */
  readonly byWording: readonly (readonly Note[])[]
  /** By `keyOf` a credited reference, or by the id of the advisory that the note is. */
  readonly byRef: ReadonlyMap<string, readonly Note[]>
  readonly all: readonly Note[]
}

/** Git's shortest abbreviation, so that long and short forms of a hash meet. */
const COMMIT_KEY_LENGTH = 7

export function keyOf(ref: Ref): string {
  return ref.type === 'commit' ? ref.id.slice(0, COMMIT_KEY_LENGTH) : ref.id
}

export function notesOf(project: Project, read: (text: string) => Reading): Notes {
  const moments = momentsOf(project)
  const momentOf = (entry: Entry): Moment => moments[entry.release.index - project.releases[0]!.index]!
  const entries = project.releases.flatMap((release) => release.entries)
  const copies = [...groupBy(entries, (entry) => entry.digest).values()]
  const collection = weigh(copies.map((group) => read(group[0]!.text)))
  const byWording = copies.map((group, index) => {
    const recurring = group.length > 2 && recurs(group.map(momentOf))
    const wording = collection.wordings[index]!
    return group.map((entry): Note => ({ entry, wording, moment: momentOf(entry), recurring }))
  })
  const all = byWording.flat().sort(compareNotes)
  return { collection, byWording, byRef: indexRefs(all), all }
}

export function compareNotes(a: Note, b: Note): number {
  return a.entry.release.index - b.entry.release.index || a.entry.index - b.entry.index
}

function indexRefs(notes: readonly Note[]): Map<string, Note[]> {
  const byRef = new Map<string, Note[]>()
  const add = (key: string, note: Note): void => {
    const carriers = byRef.get(key)
    if (!carriers) byRef.set(key, [note])
    else if (carriers.at(-1) !== note) carriers.push(note)
  }
  for (const note of notes) {
    for (const ref of note.entry.refs) if (ref.credited) add(keyOf(ref), note)
    if (note.entry.advisory) add(note.entry.advisory.id, note)
  }
  return byRef
}
