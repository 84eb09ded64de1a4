import { getOrCreate, memoize } from '../../base/collections'
import { previousStable, stableReleaseOf, withPrereleases } from '../../lineage/ancestry'
import type { Project, Release } from '../../model/catalog'
import type { Change, Clustering } from '../../model/change'
import type { Review } from '../../model/review'
import { changesIn } from '../../query/changes-in'
import { isByChangesets } from '../document/bump-heading'
import { shortfallOf } from './shortfall'

const answers = memoize<Clustering, Map<Release, boolean>>(() => new Map())

/**
 * Whether a stable section sums up its pre-releases, as those of Changesets and krel do: it repeats most of their
 * changes. Most of what it lacks was then reworded, withdrawn or about the pre-release itself. Other stable sections list only
 * what is new since the last pre-release.
 */
export function isLastWord(review: Review, project: Project, stable: Release): boolean {
  return getOrCreate(answers(review.clustering), stable, () => {
    const previewed = changesIn(review, withPrereleases(project, stable).slice(0, -1))
    const repeated = previewed.filter(({ entries }) => entries.some(({ release }) => release === stable))
    // Changesets always does, however few of a small package's changes are left.
    return repeated.length * 2 > previewed.length || (repeated.length > 0 && isByChangesets(stable))
  })
}

function findLosses(review: Review, project: Project, stable: Release): Change[] {
  const { lacking } = shortfallOf(review, project, stable)
  const previous = previousStable(project, stable)
  // An alpha may repeat the last work of the version before.
  const announced = new Set(previous ? changesIn(review, withPrereleases(project, previous)) : [])
  return lacking.filter((change) => !announced.has(change))
}

const losses = memoize<Clustering, Map<Release, ReadonlySet<Change>>>(() => new Map())

/**
 * Whether a pre-release's change is news that its stable section does not tell. Editors may have cut it, but a tool loses
 * notes in the same way, and a note in like words is often other work, so only a person can say that it should go.
 */
export function isLost(review: Review, prerelease: Release, change: Change): boolean {
  const project = review.catalog.projects.find(({ id }) => id === prerelease.projectId)!
  const stable = stableReleaseOf(project, prerelease)!
  const find = (): Set<Change> => new Set(findLosses(review, project, stable))
  return getOrCreate(losses(review.clustering), stable, find).has(change)
}
