import type { Entry, Project, Release } from '../model/catalog'
import type { WeighedEntry } from './evidence/weighed-entry'
import type { Groups } from './linking/groups'
import type { ProjectLinks } from './linking/link-project'
import { newReader, type TextReader, type TextReading } from './wording/reading'

type Related = readonly (readonly [earlier: WeighedEntry, later: WeighedEntry])[]

/** All that weighing one project by itself has found. */
export interface LinkedProject extends ProjectLinks {
  /** In release order. */
  readonly notes: readonly WeighedEntry[]
  readonly reverts: Related
  readonly supersedes: Related
}

interface Remembered {
  project: Project
  readonly readings: ReadonlyMap<string, TextReading>
  /** Absent for a folder's only project, which every save alters. */
  readonly linked?: LinkedProject
}

/** What linking one catalog leaves to the next: each project's links, and what was read from its notes' words. */
export class LinkMemory {
  readonly #read = newReader()
  readonly #projects = new Map<string, Remembered>()
  #isAlone = false

  /** Forgets every other project. */
  keepOnly(projects: readonly Project[]): void {
    const ids = new Set(projects.map(({ id }) => id))
    for (const id of this.#projects.keys()) if (!ids.has(id)) this.#projects.delete(id)
    this.#isAlone = projects.length === 1
  }

  /** A project's links, with its merges made in `groups`. `link` finds them, unless the project is as it was. */
  linksOf(project: Project, groups: Groups, link: (read: TextReader) => LinkedProject): LinkedProject {
    const last = this.#projects.get(project.id)
    if (last?.linked && isUnchanged(last.project, project)) {
      last.project = project
      return moveTo(project, last.linked, groups)
    }
    const readings = new Map<string, TextReading>()
    const linked = link((text) => {
      const reading = last?.readings.get(text) ?? this.#read(text)
      readings.set(text, reading)
      return reading
    })
    this.#projects.set(project.id, { project, readings, linked: this.#isAlone ? undefined : linked })
    return linked
  }
}

/** Every catalog has entries of its own, so the notes are pointed at them, and the merges are made again. */
function moveTo(project: Project, linked: LinkedProject, groups: Groups): LinkedProject {
  let place = 0
  for (const { entries } of project.releases)
    for (const entry of entries) Object.assign(linked.notes[place++]!, { entry, index: entry.index })
  for (const { notes } of linked.merges) groups.join(...notes)
  return linked
}

function isUnchanged(before: Project, after: Project): boolean {
  return before.scheme === after.scheme && areAlike(before.releases, after.releases, isSameRelease)
}

function isSameRelease(a: Release, b: Release): boolean {
  return (
    a.project === b.project &&
    a.version === b.version &&
    a.date === b.date &&
    a.withdrawn === b.withdrawn &&
    a.previous?.version === b.previous?.version &&
    areAlike(a.entries, b.entries, isSameEntry)
  )
}

/** Entries share their list of references only if their file was not read again. */
function isSameEntry(a: Entry, b: Entry): boolean {
  return (
    a.refs === b.refs &&
    a.line === b.line &&
    a.file === b.file &&
    a.markdown === b.markdown &&
    a.groups === b.groups
  )
}

function areAlike<T>(before: readonly T[], after: readonly T[], isSame: (a: T, b: T) => boolean): boolean {
  return before.length === after.length && before.every((item, at) => isSame(item, after[at]!))
}
