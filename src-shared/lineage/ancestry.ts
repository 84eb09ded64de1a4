import { memoize } from '../base/collections'
import type { Project, Release } from '../model/catalog'
import { compareVersions, parseVersion, UNRELEASED } from '../model/version'
import { isStable, leadsTo, versionOf } from './branches'
import { releaseNamed } from './find-release'

/** Where two releases' histories part. Each side is in version order. */
export interface Fork {
  /** The last release that both contain; null where the files show none. */
  readonly ancestor: Release | null
  /** The releases that only `from` contains. */
  readonly fromSide: readonly Release[]
  /** The releases that only `to` contains. */
  readonly toSide: readonly Release[]
}

/** The release itself, its pre-releases and its ancestors. */
export function containedIn(project: Project, release: Release): ReadonlySet<Release> {
  const contained = new Set([release])
  // A set's iterator also visits what is added on the way.
  for (const each of contained) {
    for (const parent of parentsOf(project, each)) if (parent) contained.add(parent)
  }
  return contained
}

export function forkOf(project: Project, from: Release, to: Release): Fork {
  const [inFrom, inTo] = [containedIn(project, from), containedIn(project, to)]
  return {
    ancestor: project.releases.findLast((release) => inFrom.has(release) && inTo.has(release)) ?? null,
    fromSide: project.releases.filter((release) => inFrom.has(release) && !inTo.has(release)),
    toSide: project.releases.filter((release) => inTo.has(release) && !inFrom.has(release)),
  }
}

/** The stable release that this one builds on: 1.32.0, for 1.33.0 and for each of its pre-releases. */
export function previousStable(project: Project, release: Release): Release | null {
  for (let earlier = release.previous; earlier; earlier = earlier.previous) {
    // An alpha may name the last alpha of the version before, since that version's branch was cut there.
    const stable = stableReleaseOf(project, earlier)
    if (stable && stable.index < release.index) return stable
  }
  return null
}

/** The stable release that came of a pre-release, if there is one yet. Any other release is its own. */
export function stableReleaseOf(project: Project, release: Release): Release | undefined {
  return release.prerelease ? stableReleases(project).get(release) : release
}

/**
 * What a version's notes cover, in version order: the releases since the previous stable one. For a version
 * with no heading yet these are its pre-releases, and `Unreleased` if no release is higher. It may be empty.
 */
export function releasesSinceStable(project: Project, version: string): readonly Release[] {
  const tip = releaseNamed(project, version) ?? standInFor(project, version)
  if (!tip) return []
  return containedOnlyIn(project, tip, previousStable(project, tip))
}

/** What `tip` contains and `base` does not, in version order. It looks no further back than the oldest of them. */
function containedOnlyIn(project: Project, tip: Release, base: Release | null): Release[] {
  const pending = new Set([tip])
  const inBase = new Set([base])
  const found: Release[] = []
  // A release's parents all come before it, so whether the base contains it is known by the time it is reached.
  for (let place = placeOf(project, tip); place >= 0 && pending.size > 0; place--) {
    const release = project.releases[place]!
    const isPending = pending.delete(release)
    const side = inBase.has(release) ? inBase : isPending ? pending : null
    if (side === pending) found.push(release)
    if (side) for (const parent of parentsOf(project, release)) if (parent) side.add(parent)
  }
  return found.reverse()
}

/** Where a release stands in its project's list. */
export function placeOf(project: Project, release: Release): number {
  return release.index - (project.releases[0]?.index ?? 0)
}

/** The release, and before it its earlier pre-releases, in version order. */
export function withPrereleases(project: Project, release: Release): readonly Release[] {
  const releases = [release]
  for (let each = lastPrerelease(project, release); each; each = lastPrerelease(project, each))
    releases.push(each)
  return releases.reverse()
}

function parentsOf(project: Project, release: Release): readonly (Release | null | undefined)[] {
  const stable = release.prerelease ? null : previousStable(project, release)
  return [release.previous, lastPrerelease(project, release), stable]
}

/** A pre-release sorts directly before the next one, and the last before its stable release. */
function lastPrerelease(project: Project, release: Release): Release | undefined {
  const before = project.releases[placeOf(project, release) - 1]
  return before && leadsTo(before, versionOf(release)) ? before : undefined
}

const stableReleases = memoize(
  (project: Project): ReadonlyMap<Release, Release> =>
    new Map(
      project.releases
        .filter(isStable)
        .flatMap((stable) => withPrereleases(project, stable).map((each) => [each, stable] as const)),
    ),
)

/** The latest release whose notes a version with no heading would take over. */
function standInFor(project: Project, version: string): Release | undefined {
  const parsed = parseVersion(version.trim())
  if (!parsed) return undefined
  const place = project.releases.findLastIndex(
    (each) => compareVersions(each.version, version.trim(), project.scheme) < 0,
  )
  const [below, above] = [project.releases[place], project.releases[place + 1]]
  if (above?.version === UNRELEASED) return above
  return below && (leadsTo(below, parsed) || below.version === null) ? below : undefined
}
