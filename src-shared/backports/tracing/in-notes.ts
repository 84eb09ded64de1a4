import { groupBy, memoize } from '../../base/collections'
import { containedIn, stableReleaseOf } from '../../lineage/ancestry'
import { isStable } from '../../lineage/branches'
import { compareInTime, highestNumberOf, numberReachedBy } from '../../lineage/chronology'
import type { Entry, Project, Release } from '../../model/catalog'
import type { Change, Clustering } from '../../model/change'
import { UNRELEASED, versionLabel } from '../../model/version'
import type { Branch } from '../branches/branch'
import type { Sighting } from './trail'

/** What the notes say of one branch. */
export interface NotesOnBranch {
  /** Finds a change in the branch's own releases. */
  readonly announced: (change: Change) => Sighting | undefined
  /** Finds it in what the branch builds on, or infers that the branch was cut after it. */
  readonly inherited: (change: Change) => Sighting | undefined
}

const revertsOf = memoize(({ relations }: Clustering) =>
  groupBy(
    relations.filter(({ type }) => type === 'reverts'),
    ({ earlier }) => earlier,
  ),
)

/** The releases that a branch has: its own, and those that they build on. The default one has the highest release. */
export function releasesIn(project: Project, branch: Branch): ReadonlySet<Release> {
  const last = (branch.isDefault ? project : branch).releases.at(-1)
  return new Set([...(last ? containedIn(project, last) : []), ...branch.releases])
}

/** `hasUnreleased` says that the unreleased notes are this branch's. */
export function sightInNotes(
  project: Project,
  clustering: Clustering,
  branch: Branch,
  hasUnreleased: boolean,
): NotesOnBranch {
  const own = new Set([
    ...branch.releases,
    ...project.releases.filter(({ version }) => hasUnreleased && version === UNRELEASED),
  ])
  const all = new Set(
    [...releasesIn(project, branch)].filter(({ version }) => version !== UNRELEASED).concat([...own]),
  )
  const opening = branch.releases.find(isStable) ?? branch.releases.at(-1)
  const labelOf = (release: Release): string =>
    versionLabel((stableReleaseOf(project, release) ?? release).version)

  const seen = (
    change: Change,
    within: ReadonlySet<Release>,
    describe: (version: string) => Omit<Sighting, 'commits'>,
  ): Sighting | undefined => {
    const found = change.entries.filter(({ release }) => within.has(release))
    if (found.length === 0) return undefined
    const revert = (revertsOf(clustering).get(change) ?? [])
      .flatMap(({ later }) => later.entries)
      .find(({ release }) => all.has(release) && release.index >= found.at(-1)!.release.index)
    if (!revert) return { ...describe(labelOf(found[0]!.release)), commits: [] }
    return {
      state: 'reverted',
      version: null,
      commits: [],
      reason: `A note of ${labelOf(revert.release)} reverts it.`,
    }
  }

  return {
    announced: (change) =>
      seen(change, own, (version) =>
        version === UNRELEASED
          ? { state: 'merged', version: null, reason: 'An unreleased note announces it.' }
          : { state: 'released', version, reason: `A note of ${version} announces it.` },
      ),
    inherited: (change) => {
      const start = opening ? labelOf(opening) : null
      const known = seen(change, all, (version) => ({
        state: branch.isDefault ? 'released' : 'inherited',
        version: branch.isDefault ? version : start,
        reason: `The branch builds on ${version}, which announces it.`,
      }))
      const earlier = opening && change.entries.find((entry) => precedes(entry, opening, project))
      if (known || !earlier) return known
      const reason = `${labelOf(earlier.release)} had it before ${start} came out. The notes do not say so, but a fix is usually on the default branch first.`
      return { state: 'inherited', version: start, commits: [], reason }
    },
  }
}

/** Whether a note of an older branch was made before a newer branch's first release. */
function precedes(entry: Entry, opening: Release, { id }: Project): boolean {
  const { release } = entry
  if (release.projectId !== id || release.index > opening.index) return false
  const number = release.date !== null && opening.date !== null ? 0 : highestNumberOf(entry)
  return number > 0 ? number < numberReachedBy(opening) : (compareInTime(release, opening) ?? 1) <= 0
}
