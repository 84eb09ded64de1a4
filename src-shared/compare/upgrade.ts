import { containedIn, type Fork, forkOf, stableReleaseOf } from '../lineage/ancestry'
import { branchOf } from '../lineage/branches'
import { type Gap, gapsBefore } from '../lineage/gaps'
import type { Project, Release } from '../model/catalog'
import type { Change } from '../model/change'
import type { Review } from '../model/review'
import { changesIn } from '../query/changes-in'
import { dependenciesAcross, type DependencyChange } from './dependencies'

/**
 * What moving from one release to another does. No change is in two groups, each group is oldest first and
 * unfolded, and no decision of the user's alters any of it.
 */
export interface Upgrade extends Fork {
  readonly project: Project
  readonly from: Release
  readonly to: Release
  /** In `to` and not in `from`. */
  readonly gained: readonly Change[]
  /** On both sides since the ancestor: backports that `from` already had. */
  readonly shared: readonly Change[]
  /** In `from` and not announced in `to`, which does not prove that `to` lacks it. */
  readonly missing: readonly Change[]
  readonly dependencies: readonly DependencyChange[]
  readonly gaps: readonly Gap[]
}

export function findUpgrade(review: Review, project: Project, from: Release, to: Release): Upgrade {
  const fork = forkOf(project, from, to)
  const [inFrom, inTo] = [containedIn(project, from), containedIn(project, to)]
  const fromSide = new Set(fork.fromSide)
  const arriving = changesIn(review, fork.toSide)
  return {
    ...fork,
    project,
    from,
    to,
    gained: arriving.filter((change) => !firstReleaseIn(inFrom, change)),
    shared: arriving.filter((change) => firstReleaseIn(fromSide, change)),
    missing: changesIn(review, fork.fromSide).filter((change) => !firstReleaseIn(inTo, change)),
    dependencies: dependenciesAcross(project, fork),
    gaps: gapsBefore(project, [...fork.fromSide, ...fork.toSide]),
  }
}

/** The lowest of `releases` that announces a change. */
export function firstReleaseIn(releases: ReadonlySet<Release>, change: Change): Release | undefined {
  return change.entries.find((entry) => releases.has(entry.release))?.release
}

/** Where a change that the target does not announce first appears: on the target's branch, else on a newer one. */
export function arrivalOf({ project, from, to }: Upgrade, change: Change): Release | undefined {
  const later = change.entries
    .map((entry) => entry.release)
    .filter((release) => release.project === to.project && release.index > to.index)
  const onBranch = later.find((release) => branchOf(release) === branchOf(to))
  // Above the target of a downgrade lies only what the user is leaving.
  if (onBranch || from.index > to.index) return onBranch
  return later[0] && (stableReleaseOf(project, later[0]) ?? later[0])
}

export function isDowngrade({ from, to }: Upgrade): boolean {
  return to.index < from.index
}
