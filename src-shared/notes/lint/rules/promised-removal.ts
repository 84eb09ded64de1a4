import { groupBy } from '../../../base/collections'
import type { Project } from '../../../model/catalog'
import { compareNumbers, compareVersions, parseVersion } from '../../../model/version'
import {
  promisesIn,
  removalNotesIn,
  type RemovalPromise,
  shortSpelling,
} from '../../../names/history/retirements'
import { noteOfEntry } from '../../compose/note-of'
import { unsavedDraft } from '../../document/drafts'
import type { Manuscript, Rule } from './rule'

export const promisedRemoval: Rule = {
  id: 'promised-removal',
  title: 'A removal was promised, and is not announced',
  style: false,
  check: (manuscript) =>
    manuscript.releases.flatMap(({ project: name, version }) => {
      const { review } = manuscript
      const project = review.catalog.projects.find((each) => each.name === name)
      if (!project || version === null) return []
      const broken = promisesIn(project).filter(
        (promise) => isDue(project, promise, version) && !isTakenUp(manuscript, project, promise, version),
      )
      return [...groupBy(broken, ({ entry }) => review.clustering.changeOf(entry))].flatMap(
        ([change, own]) => {
          // The promise was kept, or dropped, when its own release was triaged. Only a comment speaks of it now.
          if (review.decisionOf(change).comment !== null) return []
          const { entry } = own.at(-1)!
          const names = own.filter((promise) => promise.entry === entry).map((promise) => promise.name)
          return {
            note: noteOfEntry(review, unsavedDraft([]), entry),
            message: `${entry.release.version} promised to remove ${names.join(', ')} in ${version}, whose notes announce neither that nor a delay.`,
          }
        },
      )
    }),
}

/** A promise for 1.35 is due in 1.35.0, and in none of its pre-releases or patches. */
function isDue({ scheme }: Project, promise: RemovalPromise, version: string): boolean {
  const [promised, own] = [parseVersion(promise.version, scheme), parseVersion(version, scheme)]
  const made = parseVersion(promise.entry.release.version ?? '', scheme)
  if (!promised || !own || !made || own.prerelease) return false
  return compareNumbers(promised, own) === 0 && compareNumbers(made, own) < 0
}

/** Whether these notes name it, or any since the promise speaks of removing it: sooner, or later than was said. */
function isTakenUp(
  { review, notes, drafted }: Manuscript,
  project: Project,
  { entry, name }: RemovalPromise,
  version: string,
): boolean {
  const { changeOf } = review.clustering
  const spelled = shortSpelling(name)
  const namesIt = ({ text }: { readonly text: string }): boolean => text.toLowerCase().includes(spelled)
  return (
    notes.some(namesIt) ||
    drafted.some(namesIt) ||
    removalNotesIn(project).some(
      (later) =>
        later.release.index > entry.release.index &&
        compareVersions(later.release.version, version, project.scheme) < 0 &&
        changeOf(later) !== changeOf(entry) &&
        namesIt(later),
    )
  )
}
