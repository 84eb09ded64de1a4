import type { Entry, Project } from '../model/catalog'
import { addTo, concat, distinctBy } from '../model/collections'
import type { Ref } from '../model/file'
import { creditsOf, keyOf } from './references'
import { type Moment, momentsOf, recurs } from './timeline'
import type { Reader } from './wording/reading'
import { type Collection, weigh, type Wording } from './wording/weigh'

/** An entry, with what linking needs to know of it. */
export interface Note {
  /** Its entry's. */
  readonly index: number
  readonly entry: Entry
  readonly wording: Wording
  readonly moment: Moment
  readonly credits: readonly Ref[]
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

export function notesOf(project: Project, read: Reader): Notes {
  const moments = momentsOf(project)
  const momentOf = (entry: Entry): Moment => moments[entry.release.index - project.releases[0]!.index]!
  const entries = concat(project.releases.map((release) => release.entries))
  const entryAt = (place: number): Entry => entries[place]!
  const copies = copiesIn(entries)
  const collection = weigh(copies.map((places) => read(entryAt(places.at(-1)!).text)))
  const all = new Array<Note>(entries.length)
  const byWording = copies.map((places, index) => {
    const wording = collection.wordings[index]!
    const recurring = places.length > 2 && recurs(distinctBy(places.map(entryAt), workOf).map(momentOf))
    return places.map((place) => {
      const entry = entryAt(place)
      return (all[place] = {
        index: entry.index,
        entry,
        wording,
        moment: momentOf(entry),
        credits: creditsOf(entry),
        recurring,
      })
    })
  })
  return { collection, byWording, byRef: indexRefs(all), all }
}

/** The places of each wording. By its newest copy, a backport's wording stands next to the wording of its original. */
function copiesIn(entries: readonly Entry[]): number[][] {
  const copies = new Map<string, number[]>()
  for (let place = entries.length - 1; place >= 0; place--) addTo(copies, entries[place]!.digest, place)
  return Array.from(copies.values(), (places) => places.reverse()).reverse()
}

export function sameAuthor(a: Note, b: Note): boolean {
  const author = a.entry.authors[0]
  return author !== undefined && b.entry.authors.includes(author)
}

/** Copies under one reference are one piece of work, announced again. */
function workOf(entry: Entry): unknown {
  return creditsOf(entry)[0]?.id ?? entry
}

function indexRefs(notes: readonly Note[]): Map<string, Note[]> {
  const byRef = new Map<string, Note[]>()
  const add = (key: string, note: Note): void => {
    const carriers = byRef.get(key)
    if (!carriers) byRef.set(key, [note])
    else if (carriers.at(-1) !== note) carriers.push(note)
  }
  for (const note of notes) {
    for (const ref of note.credits) add(keyOf(ref), note)
    if (note.entry.advisory) add(note.entry.advisory.id, note)
  }
  return byRef
}
