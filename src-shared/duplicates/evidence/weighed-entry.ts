import { distinctBy, getOrCreate, groupBy } from '../../base/collections'
import type { Entry, Project } from '../../model/catalog'
import type { Ref } from '../../model/file'
import type { TextReader } from '../wording/reading'
import { weigh, type Wording } from '../wording/weigh'
import { creditsOf, refKeyOf } from './references'
import { type Moment, momentsOf, recurs } from './timeline'

/** An entry, with what linking needs to know of it. */
export interface WeighedEntry {
  /** The index of its entry. */
  readonly index: number
  readonly entry: Entry
  readonly wording: Wording
  readonly moment: Moment
  readonly credits: readonly Ref[]
  /** Its wording is routine, as "Refresh the bundled time zones" may be. */
  readonly recurring: boolean
}

/** One project's notes, and the ways to look them up. Every list is in release order. */
export interface WeighedEntries {
  /** They are ordered by their newest notes, so that a backport's wording stands near the wording of its original. */
  readonly wordings: readonly Wording[]
  /** The notes that have each wording, by `Wording.index`. */
  readonly byWording: readonly (readonly WeighedEntry[])[]
  /** The notes that are credited to each reference, by its `refKeyOf`. An advisory is also listed under its id. */
  readonly byRef: ReadonlyMap<string, readonly WeighedEntry[]>
  readonly all: readonly WeighedEntry[]
}

export function weighEntries(project: Project, read: TextReader): WeighedEntries {
  const moments = momentsOf(project)
  const momentOf = (entry: Entry): Moment => moments[entry.release.index - project.releases[0]!.index]!
  const entries = project.releases.flatMap((release) => release.entries)
  const newestFirst = groupBy(entries.toReversed(), (entry) => entry.digest)
  const copiesByWording = Array.from(newestFirst.values(), (copies) => copies.reverse()).reverse()
  const wordings = weigh(copiesByWording.map((copies) => read(copies.at(-1)!.text)))

  const notesByIndex = new Map<number, WeighedEntry>()
  const byWording = wordings.map((wording) => {
    const copies = copiesByWording[wording.index]!
    const recurring = copies.length > 2 && recurs(distinctBy(copies, workOf).map(momentOf))
    return copies.map((entry): WeighedEntry => {
      const { index } = entry
      const note = { index, entry, wording, moment: momentOf(entry), credits: creditsOf(entry), recurring }
      notesByIndex.set(index, note)
      return note
    })
  })
  const all = entries.map((entry) => notesByIndex.get(entry.index)!)
  return { wordings, byWording, byRef: indexRefs(all), all }
}

export function sameAuthor(a: WeighedEntry, b: WeighedEntry): boolean {
  const author = a.entry.authors[0]
  return author !== undefined && b.entry.authors.includes(author)
}

/** Copies under one reference are one piece of work, announced again. */
function workOf(entry: Entry): unknown {
  return creditsOf(entry)[0]?.id ?? entry
}

function indexRefs(notes: readonly WeighedEntry[]): Map<string, WeighedEntry[]> {
  const byRef = new Map<string, WeighedEntry[]>()
  const add = (key: string, note: WeighedEntry): void => {
    const carriers = getOrCreate(byRef, key, () => [])
    if (carriers.at(-1) !== note) carriers.push(note)
  }
  for (const note of notes) {
    for (const ref of note.credits) add(refKeyOf(ref), note)
    if (note.entry.advisory) add(note.entry.advisory.id, note)
  }
  return byRef
}
