import { groupBy } from '../base/collections'
import type { Steps } from '../base/steps'
import { findPrevious } from '../lineage/find-previous'
import { compareVersions, UNRELEASED, type VersionScheme } from '../model/version'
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
  const scheme = findScheme(accounts)
  const versionOf = (account: Account): string | null => {
    const { file, release } = account
    if (release.version === UNRELEASED && isOvertaken(account, accounts, scheme)) return null
    return release.version ?? (file.releases.length === 1 && !file.path.includes('/') ? folderVersion : null)
  }
  const releases: ReleasePlan[] = []
  for (const [version, group] of [...groupBy(accounts, versionOf)].sort(([a], [b]) =>
    compareVersions(a, b, scheme),
  )) {
    yield
    releases.push(planRelease(group, version, scheme))
  }
  return { scheme, releases, previous: findPrevious(releases, scheme) }
}

/**
 * A file of "Changes since" headings cannot name its newest release. Once another file has gone on to later versions,
 * those changes are out, though nothing says in which.
 */
function isOvertaken(
  { file, release }: Account,
  accounts: readonly Account[],
  scheme: VersionScheme,
): boolean {
  const goesBySince =
    file.releases.length > 1 && file.releases.every(({ follows, date }) => follows !== null && date === null)
  return (
    goesBySince &&
    accounts.some(
      ({ file: other, release: { version } }) =>
        other !== file && version !== UNRELEASED && compareVersions(version, release.follows, scheme) > 0,
    )
  )
}
