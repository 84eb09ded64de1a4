import { groupBy, memoize } from '../../base/collections'
import { isPatch } from '../../duplicates/clustering/change-of-entries'
import { containedIn, stableReleaseOf } from '../../lineage/ancestry'
import type { Project, Release } from '../../model/catalog'
import type { Change, Clustering } from '../../model/change'
import { UNRELEASED, versionLabel } from '../../model/version'
import type { Branch } from '../branches/branch'
import { olderEntriesOf, openingOf, openingsOf, precedes, repeatsPatches } from './presumption'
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
function releasesIn(project: Project, branch: Branch): ReadonlySet<Release> {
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
  const opening = openingOf(branch.releases)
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
    if (revert) {
      const reason = `A note of ${labelOf(revert.release)} reverts it.`
      return { state: 'reverted', version: null, commits: [], reason }
    }
    const { release } = found[0]!
    const sighting = { ...describe(labelOf(release)), commits: [] }
    return release.awaitsDate && sighting.state === 'released'
      ? { ...sighting, state: 'merged', version: null, reason: `${sighting.reason} That is not out yet.` }
      : sighting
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
      const isOnlyInPatches = (): boolean => change.entries.every(({ release }) => isPatch(release))
      if (known?.state === 'released' && isOnlyInPatches() && repeatsPatches(clustering)(project))
        return {
          ...known,
          state: 'merged',
          version: null,
          reason: `${known.version} has it, and this project fixes its default branch first.`,
        }
      if (known) return known
      // The default branch has whatever any minor version opened with.
      for (const each of branch.isDefault ? openingsOf(project) : opening ? [opening] : []) {
        const earlier = olderEntriesOf(change, each).find((entry) => precedes(entry, each))
        if (!earlier) continue
        const version = labelOf(each)
        const reason = `${labelOf(earlier.release)} had it before ${version} came out. The notes do not say so, but a fix is usually on the default branch first.`
        return { state: branch.isDefault ? 'released' : 'inherited', version, commits: [], reason }
      }
      return undefined
    },
  }
}
