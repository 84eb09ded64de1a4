import { distinct, groupBy, memoize } from '../../base/collections'
import { isPatch } from '../../duplicates/clustering/change-of-entries'
import { branchOf, isStable, versionOf } from '../../lineage/branches'
import { compareInTime, highestNumberOf, numberReachedBy } from '../../lineage/chronology'
import type { Entry, Project, Release } from '../../model/catalog'
import type { Change, Clustering } from '../../model/change'

/** A branch's first stable release or, while it has none, its last pre-release. */
export function openingOf(releases: readonly Release[]): Release | undefined {
  return releases.find(isStable) ?? releases.at(-1)
}

/** The opening of each minor version, in order. */
export const openingsOf = memoize(({ releases }: Project): Release[] =>
  [...groupBy(releases.filter(versionOf), branchOf).values()].flatMap((each) => openingOf(each) ?? []),
)

/** Fewer notes of patch releases than this show no habit. */
const MIN_PATCH_NOTES = 20
/** So many of them must come again in a minor release, for its silence on one to mean something. */
const MIN_REPEATED_SHARE = 0.5

/** Whether the project fixes its default branch first, so that its minor releases announce what its patches did. */
export const repeatsPatches = memoize((clustering: Clustering) =>
  memoize((project: Project): boolean => {
    const newest = openingsOf(project).at(-1)!
    const patches = project.releases.filter((release) => isPatch(release) && release.index < newest.index)
    const changes = distinct(patches.flatMap(({ entries }) => entries.map(clustering.changeOf)))
    const repeated = changes.filter(({ entries }) => entries.some(({ release }) => !isPatch(release)))
    return changes.length >= MIN_PATCH_NOTES && repeated.length >= MIN_REPEATED_SHARE * changes.length
  }),
)

/** A change's entries, if only branches older than this opening announce it. A later note shows that it came after. */
export function olderEntriesOf(change: Change, opening: Release): Entry[] {
  const entries = change.entries.filter(({ release }) => release.projectId === opening.projectId)
  return entries.some(({ release }) => release.index > opening.index) ? [] : entries
}

/** Whether a note of an older branch was made before a newer branch's first release. */
export function precedes(entry: Entry, opening: Release): boolean {
  const { release } = entry
  const number = release.date !== null && opening.date !== null ? 0 : highestNumberOf(entry)
  return number > 0 ? number < numberReachedBy(opening) : (compareInTime(release, opening) ?? 1) <= 0
}
