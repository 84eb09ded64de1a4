import { groupBy } from '../base/collections'
import type { Steps } from '../base/steps'
import { findPrevious } from '../lineage/find-previous'
import { compareVersions, type VersionScheme } from '../model/version'
import { planRelease, type ReleasePlan } from './join-accounts'
import type { Account } from './repeats'
import { findScheme } from './version-scheme'

export interface ProjectPlan {
  readonly scheme: VersionScheme
  /** In version order, lowest first. */
  readonly releases: readonly ReleasePlan[]
  /** For each release, the place of the one that it follows, or -1. */
  readonly previous: readonly number[]
}

/** Orders what one project's files say. `folderVersion` is the version in the opened folder's name. */
export function* planProject(accounts: readonly Account[], folderVersion: string | null): Steps<ProjectPlan> {
  const versionOf = ({ file, release }: Account): string | null =>
    release.version ?? (file.releases.length === 1 && !file.path.includes('/') ? folderVersion : null)
  const scheme = findScheme(accounts)
  const releases: ReleasePlan[] = []
  for (const [version, group] of [...groupBy(accounts, versionOf)].sort(([a], [b]) =>
    compareVersions(a, b, scheme),
  )) {
    yield
    releases.push(planRelease(group, version, scheme))
  }
  return { scheme, releases, previous: findPrevious(releases, scheme) }
}
