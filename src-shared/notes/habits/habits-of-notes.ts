import { getOrCreate } from '../../base/collections'
import type { Release } from '../../model/catalog'
import type { Review } from '../../model/review'
import type { DraftNote, VersionSpan } from '../document/document'
import { type WordingHabits, habitsBefore, NO_HABITS } from './habits'

/**
 * The habits that each of these notes should follow: its project's, from before the newest release among them, so that
 * one document has one style. A note written by hand follows the first project.
 */
export function habitsOfNotes(
  { catalog }: Review,
  notes: readonly DraftNote[],
  spans: readonly Pick<VersionSpan, 'project'>[],
): (note?: DraftNote) => WordingHabits {
  const newest = new Map<string, Release>()
  for (const { origin } of notes) {
    const release = origin?.entry.release
    if (release && release.index > (newest.get(release.project)?.index ?? -1))
      newest.set(release.project, release)
  }
  const [first] = [...spans.map(({ project }) => project), ...newest.keys()]
  const byProject = new Map<string | undefined, WordingHabits>()
  return (note) => {
    const name = note?.origin?.entry.release.project ?? first
    return getOrCreate(byProject, name, () => {
      const project = catalog.projects.find((each) => each.name === name)
      return project ? habitsBefore(project, newest.get(project.name)) : NO_HABITS
    })
  }
}
