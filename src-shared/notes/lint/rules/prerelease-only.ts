import { getOrCreate, memoize } from '../../../base/collections'
import { stableReleaseOf, withPrereleases } from '../../../lineage/ancestry'
import type { Project, Release } from '../../../model/catalog'
import type { Change, Clustering } from '../../../model/change'
import type { Review } from '../../../model/review'
import { shortfallOf } from '../../scope/shortfall'
import { isKept, type Rule } from './rule'

/** `Revert "Add queues"`, `deps: bump yaml`. One undoes a step on the way, and a list of dependencies sums up the other. */
const REVERT_OR_BUMP = /^(?:[^:]{1,40}: )?(?:revert|bump)/i

/** The changes of its pre-releases that a stable section seems to have overlooked, and that no release tells. */
function findOversights(review: Review, project: Project, stable: Release): Change[] {
  const { lacking, couldOverlook, echoes } = shortfallOf(review, project, stable)
  const own = withPrereleases(project, stable)
  const untold = lacking.filter(
    ({ entries, lead }) =>
      // An alpha may repeat the last work of the version before.
      own.includes(entries[0]!.release) &&
      entries.every(({ release }) => release.prerelease) &&
      !REVERT_OR_BUMP.test(lead.text),
  )
  return couldOverlook(untold.length) ? untold.filter((change) => !echoes(change)) : []
}

const oversightsByRelease = memoize<Clustering, Map<Release, ReadonlySet<Change>>>(() => new Map())

/** The stable release that came of a pre-release, if its section overlooked this change. */
function overlookerOf(review: Review, prerelease: Release, change: Change): Release | undefined {
  const project = review.catalog.projects.find(({ id }) => id === prerelease.projectId)!
  const stable = stableReleaseOf(project, prerelease)
  if (!stable) return undefined
  const find = (): Set<Change> => new Set(findOversights(review, project, stable))
  return getOrCreate(oversightsByRelease(review.clustering), stable, find).has(change) ? stable : undefined
}

export const prereleaseOnly: Rule = {
  id: 'prerelease-only',
  title: 'In a pre-release, but not in the stable section',
  style: false,
  check: ({ review, drafted }) =>
    drafted.flatMap((note) => {
      if (!note.origin?.entry.release.prerelease || note.aside || isKept(note)) return []
      const { release } = note.origin.entry
      const stable = overlookerOf(review, release, note.origin.change)
      return stable
        ? { note, message: `It is in ${release.version}, but the section of ${stable.version} lacks it.` }
        : []
    }),
}
