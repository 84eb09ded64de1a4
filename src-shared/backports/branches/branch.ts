import { memoize } from '../../base/collections'
import { branchOfVersion } from '../../lineage/branches'
import type { Release } from '../../model/catalog'

/** A line of releases, with its git ref where there is one. It is a column of the matrix. */
export interface Branch {
  /** As it was asked for, else its ref's name, else its series. */
  readonly name: string
  /** What its versions start with: `1.33`, or `2` for all of 2.x. Null where its name does not say. */
  readonly series: string | null
  readonly isDefault: boolean
  /** The name that git knows it by. */
  readonly ref: string | null
  /** Its newest commit: that of its ref, else that of its last tag. Null where only the notes know it. */
  readonly tip: string | null
  /** When it last had a commit or a release, in seconds since 1970. */
  readonly lastActive: number | null
  readonly isInUse: boolean
  /** Its releases that have notes, in version order. */
  readonly releases: readonly Release[]
}

export function isInSeries(series: string, version: string): boolean {
  return `${branchOfVersion(version)}.`.startsWith(`${series}.`)
}

/** Higher than any minor version, so that 2.x comes after 2.9. */
const LAST_MINOR = 1_000_000

export function compareSeries(a: string, b: string): number {
  return rankOf(a) - rankOf(b)
}

function rankOf(series: string): number {
  const [major, minor = LAST_MINOR] = series.split('.')
  return Number(major) * (LAST_MINOR + 1) + Number(minor)
}

const rankOfBranch = memoize(({ series }: Branch) => rankOf(series!))

/** Whether going from `other` to `branch` is an upgrade. */
export function isNewer(branch: Branch, other: Branch): boolean {
  if (branch.series === null || other.series === null) return branch.isDefault && !other.isDefault
  return rankOfBranch(branch) > rankOfBranch(other)
}

/** What triage calls a branch, so that `1.33` and `release-1.33` are one, with or without a repository. */
export function branchKey({ series, name, isDefault }: Branch): string {
  return isDefault ? 'HEAD' : (series ?? name)
}
