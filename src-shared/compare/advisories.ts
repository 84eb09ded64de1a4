import { compareText, distinct, groupBy } from '../base/collections'
import { containedIn } from '../lineage/ancestry'
import { branchOf, branchOfVersion } from '../lineage/branches'
import type { Entry, Release } from '../model/catalog'
import type { Change } from '../model/change'
import type { Advisory } from '../model/file'
import type { Review } from '../model/review'
import { compareVersions, parseVersion } from '../model/version'
import { firstReleaseIn, type Upgrade } from './upgrade'

/** What an advisory's own versions say of the target. */
type Exposure =
  /** Its branch has the fix only in a later version. */
  | { readonly type: 'open'; readonly fixedIn: string }
  | { readonly type: 'fixed'; readonly fixedIn: string }
  /** Its branch is newer than any that the advisory names, which usually means that it began with the fix. */
  | { readonly type: 'newer' }
  | { readonly type: 'unknown' }

/** An advisory that the target's own history never announces. */
export interface PassedAdvisory extends Advisory {
  readonly change: Change
  /** The releases of the project that announce it, in version order. */
  readonly releases: readonly Release[]
  readonly exposure: Exposure
}

/** Each `1.31.5` in `kubelet v1.31.0 to v1.31.5`. */
const VERSIONS = /(?<![\d.])\d+(?:\.\d+)+/g

/**
 * A fix that is made before a branch is cut is announced only on the older branches, so no list of what an
 * upgrade gains has it. These are the advisories of the branches from one version to the other, by id.
 */
export function advisoriesPassed(review: Review, upgrade: Upgrade): PassedAdvisory[] {
  const { project, from, to } = upgrade
  const inTo = containedIn(project, to)
  const between = ({ index }: Release): boolean => (index - from.index) * (index - to.index) < 0
  const onTheWay = new Set([...upgrade.fromSide, ...project.releases.filter(between)])
  const entries = project.releases.flatMap((release) => release.entries.filter(advisoryIdOf))

  const passed: PassedAdvisory[] = []
  for (const [id = '', all] of groupBy(entries, advisoryIdOf)) {
    // A full advisory says more than a note that cites it, so the note does not stand in for it.
    const full = all.filter((entry) => entry.advisory)
    const announcing = full.length > 0 ? full : all
    const entry = announcing.find(({ release }) => onTheWay.has(release))
    if (!entry) continue
    const change = review.clustering.changeOf(entry)
    if (firstReleaseIn(inTo, change) || announcing.some(({ release }) => inTo.has(release))) continue
    const advisory = entry.advisory ?? { id, rating: null, affected: [], fixed: [] }
    const releases = distinct(announcing.map(({ release }) => release))
    passed.push({ ...advisory, change, releases, exposure: exposureOf(to, advisory, releases) })
  }
  return passed.sort((a, b) => Number(isOpen(b)) - Number(isOpen(a)) || compareText(a.id, b.id))
}

export function isOpen(advisory: PassedAdvisory): boolean {
  return advisory.exposure.type === 'open'
}

/** A full advisory, or a security note that cites one. */
function advisoryIdOf(entry: Entry): string | undefined {
  if (entry.advisory) return entry.advisory.id
  return entry.kind === 'security' ? entry.refs.find((ref) => ref.type === 'advisory')?.id : undefined
}

/** Ranges are worded too freely to trust (`<= 1.28.0` may mean one branch or all), so this goes by the fixes. */
function exposureOf(target: Release, advisory: Advisory, releases: readonly Release[]): Exposure {
  const fixes = [...versionsIn(advisory.fixed), ...releases.flatMap((release) => release.version ?? [])]
  const branch = branchOf(target)
  const fixedIn = fixes.find((version) => branchOfVersion(version) === branch)
  if (fixedIn) return { type: compareVersions(target.version, fixedIn) < 0 ? 'open' : 'fixed', fixedIn }
  const affected = versionsIn(advisory.affected)
  const isOlder = (version: string): boolean => compareVersions(branchOfVersion(version), branch) < 0
  const newer = parseVersion(branch) && affected.length > 0 && [...affected, ...fixes].every(isOlder)
  return { type: newer ? 'newer' : 'unknown' }
}

export function versionsIn(lines: readonly string[]): string[] {
  return lines.flatMap((line) => line.match(VERSIONS) ?? [])
}
