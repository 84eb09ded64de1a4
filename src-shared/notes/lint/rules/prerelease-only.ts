import { stableReleaseOf } from '../../../compare/lineage'
import type { Release } from '../../../model/catalog'
import type { Change } from '../../../model/change'
import { groupBy } from '../../../model/collections'
import type { Review } from '../../../model/review'
import type { Note } from '../../document'
import { isKept, type Rule } from '../rule'

/**
 * A stable section that repeats less of its pre-releases than this is not meant to sum them up, or is an
 * editor's selection. Either way what it lacks is no oversight.
 */
const SUMMING_UP = 0.8

function stableOf({ catalog }: Review, release: Release): Release | undefined {
  const project = release.prerelease && catalog.projects.find(({ name }) => name === release.project)
  return (project && stableReleaseOf(project, release)) || undefined
}

function isOnlyInPrereleases(change: Change): boolean {
  return change.entries.every(({ release }) => release.prerelease)
}

export const prereleaseOnly: Rule = {
  id: 'prerelease-only',
  title: 'In a pre-release, but not in the stable section',
  style: false,
  check: ({ review, drafted }) => {
    const previewed = drafted.flatMap((note): [Release, Note][] => {
      const entry = note.origin?.change.entries.find(
        ({ release }) => release.prerelease && note.packages.includes(release.project),
      )
      return entry && !note.aside ? [[entry.release, note]] : []
    })
    const byStable = groupBy(
      groupBy(previewed, ([release]) => release),
      ([release]) => stableOf(review, release),
    )
    return [...byStable].flatMap(([stable, byPrerelease]) => {
      const notes = byPrerelease.flatMap(([, pairs]) => pairs.map(([, note]) => note))
      const repeats = notes.filter(({ origin }) =>
        origin?.change.entries.some(({ release }) => release === stable),
      )
      if (!stable || repeats.length < notes.length * SUMMING_UP) return []
      return notes
        .filter((note) => note.origin && isOnlyInPrereleases(note.origin.change) && !isKept(note))
        .map((note) => ({
          note,
          message: `It is in ${note.origin?.entry.release.version}, but the section of ${stable.version} lacks it.`,
        }))
    })
  },
}
