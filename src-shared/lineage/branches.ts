import { memoize } from '../base/collections'
import type { Entry, Release } from '../model/catalog'
import { compareNumbers, parseVersion, type Version, versionLabel } from '../model/version'

/** Null for `Unreleased` and for a release with no version. */
export function versionOf(release: Release): Version | null {
  return parseVersion(release.version ?? '')
}

/** `1.33`, for 1.33.0-rc.1 and for 1.33.4. */
export const branchOf = memoize((release: Release): string => branchOfVersion(versionLabel(release.version)))

/** The `1.33` of `1.33.4`, and the `2024.01` of `2024.01.5`. */
const FIRST_TWO_NUMBERS = /^\d+\.\d+/

/** The numbers keep their zeros, which tell Perl's 1.02 from its 1.2. What is no version is a branch of its own. */
export function branchOfVersion(version: string): string {
  const numbers = parseVersion(version)?.numbers
  return numbers ? (FIRST_TWO_NUMBERS.exec(version)?.[0] ?? numbers.slice(0, 2).join('.')) : version
}

/** True when `release` is a pre-release of `version`, or of the release that `version` leads to. */
export function leadsTo(release: Release, version: Version | null): boolean {
  const own = versionOf(release)
  return release.prerelease && own !== null && version !== null && compareNumbers(own, version) === 0
}

/** Neither a pre-release nor `Unreleased`. */
export function isStable(release: Release): boolean {
  return !release.prerelease && versionOf(release) !== null
}

/** Whether a project announces these entries on more than one branch. They come in release order. */
export function spansBranches(entries: readonly Entry[]): boolean {
  return entries.some(({ release }, index) => {
    const earlier = entries[index - 1]?.release
    return earlier?.project === release.project && branchOf(earlier) !== branchOf(release)
  })
}
