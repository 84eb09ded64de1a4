import { groupBy, memoize } from '../../base/collections'
import { stableReleaseOf } from '../../lineage/ancestry'
import type { Entry, Project } from '../../model/catalog'
import type { NameEvent, NameType } from '../name/name'
import { looseSpelling } from './find-name'
import { namesInEntry } from './build-timelines'

// Lint runs unasked, so these read the names of only the few notes whose words bear on a removal.

/** `removed`, `dropped`, `no longer`. */
export const SPEAKS_OF_REMOVAL = /remov|drop|delet|retire|no longer/i
/** `deprecated`, `will be removed`. */
const WARNS = /deprecat|obsolete|(?:will|to) be (?:removed|dropped)|for removal/i
/** A removal that owns to a warning, or that needed none: `deprecated`, `alpha`, `unused`, `had no effect`. */
const NEEDS_NO_WARNING =
  /deprecat|obsolete|legacy|alpha|experimental|unstable|unused|internal|private|undocumented|no-?op|no effect|no longer (?:used|needed)|not (?:used|working)|never|broken|accidental|mistake|revert|unreleased/i

/** It takes this many removals to show a custom, and this share of them must follow it. */
const CUSTOM_REMOVALS = 5
const CUSTOM_SHARE = 0.8

const entriesOf = (project: Project): Entry[] => project.releases.flatMap((release) => release.entries)
const warningsIn = memoize((project: Project) =>
  entriesOf(project)
    .filter(({ text, kind }) => kind === 'deprecation' || WARNS.test(text))
    .map(({ release, text }) => ({ release, text: text.toLowerCase() })),
)
export const removalNotesIn = memoize((project: Project) =>
  entriesOf(project).filter(({ text, kind }) => kind === 'removal' || SPEAKS_OF_REMOVAL.test(text)),
)

/** Whether a name goes with no word of a deprecation, in the note that removes it or in any up to its stable release. */
export function isUnwarned(project: Project, entry: Entry, text: string, { name }: NameEvent): boolean {
  if (NEEDS_NO_WARNING.test(text) || NEEDS_NO_WARNING.test(name)) return false
  const spelled = shortSpelling(name)
  const last = stableReleaseOf(project, entry.release) ?? entry.release
  return !warningsIn(project).some(
    ({ release, text }) => release.index <= last.index && text.includes(spelled),
  )
}

/** What parts a name from its owner: the `.` of `Pool.size`. */
const OWNER_END = /[.#\\]|::|->/

/** The part of a name that any note about it would have. */
export function shortSpelling(name: string): string {
  return looseSpelling(name.split(OWNER_END).at(-1)!)
}

/** The types of name that a project nearly always deprecates before it removes one. */
export const typesWarnedOf = memoize((project: Project): ReadonlySet<NameType> => {
  const removals = removalNotesIn(project)
    .filter(({ text }) => WARNS.test(text) || !NEEDS_NO_WARNING.test(text))
    .flatMap((entry) =>
      namesInEntry(entry)
        .filter(({ event, sure }) => event === 'removed' && sure)
        .map((read) => ({ type: read.type, unwarned: isUnwarned(project, entry, entry.text, read) })),
    )
  const types = [...groupBy(removals, ({ type }) => type)].filter(
    ([, own]) =>
      own.length >= CUSTOM_REMOVALS &&
      own.filter(({ unwarned }) => !unwarned).length >= own.length * CUSTOM_SHARE,
  )
  return new Set(types.map(([type]) => type))
})

export interface RemovalPromise {
  readonly entry: Entry
  readonly name: string
  readonly version: string
}

/** `will be removed in`, `removal in`. */
const MAY_PROMISE =
  /(?:will|to|would|for) (?:\w+ ){0,3}(?:remov|dropp|delet|serv|support|availab)\w* .{0,40}\d/i

/** `--feature-gates`: notes say that it will go when they mean that one of its gates will. */
const SETS_GATES = /^--.*\bgates?$/

/** The removals that a project's notes have promised for a version, oldest first. */
export const promisesIn = memoize((project: Project): readonly RemovalPromise[] =>
  removalNotesIn(project)
    .filter(({ text }) => MAY_PROMISE.test(text))
    .flatMap((entry) =>
      namesInEntry(entry).flatMap(({ name, sure, removalIn }) =>
        sure && removalIn && !SETS_GATES.test(name) ? { entry, name, version: removalIn } : [],
      ),
    ),
)
