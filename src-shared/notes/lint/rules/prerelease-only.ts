import { getOrCreate, memoize } from '../../../base/collections'
import { previousStable, stableReleaseOf, withPrereleases } from '../../../lineage/ancestry'
import type { Project, Release } from '../../../model/catalog'
import type { Change, Clustering } from '../../../model/change'
import { creditedIds } from '../../../model/credits'
import type { Review } from '../../../model/review'
import { shortfallOf } from '../../scope/shortfall'
import { isKept, type Rule } from './rule'

/** `Revert "Add queues"`, `deps: bump yaml`. One undoes a step on the way, and a list of dependencies sums up the other. */
const REVERT_OR_BUMP = /^(?:[^:]{1,40}: )?(?:revert|bump)/i

/** `v1.2.0-beta.1`, in a note that mends what only a pre-release did. */
const NAMES_PRERELEASE = /\d[-.]?(?:alpha|beta|rc)[.\d]/i
/** A pre-release that shares more of its changes than this with the version before was counted from before that came out. */
const OVERLAP_SHARE = 0.1

/** Whether a pre-release also lists the last work of the version before, which that version may not have announced. */
function overlapsPrevious({ clustering }: Review, project: Project, prerelease: Release): boolean {
  const previous = previousStable(project, prerelease)
  const earlier = new Set(previous ? withPrereleases(project, previous) : [])
  const shared = prerelease.entries.filter((entry) =>
    clustering.changeOf(entry).entries.some(({ release }) => earlier.has(release)),
  )
  return shared.length > prerelease.entries.length * OVERLAP_SHARE
}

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
  if (!couldOverlook(untold.length)) return []
  const overlapping = own.filter((release) => overlapsPrevious(review, project, release))
  return untold.filter(
    (change) =>
      !overlapping.includes(change.entries[0]!.release) &&
      creditedIds(change.lead).length > 0 &&
      !NAMES_PRERELEASE.test(change.lead.text) &&
      !echoes(change),
  )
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
