import { getOrCreate, memoize } from '../base/collections'
import { isAbsentVariant, loneProject, projectsCalled, rootOnceCalled } from '../catalog/stored-project'
import type { Catalog, Entry, Project, Release } from '../model/catalog'
import { creditedIds } from '../model/credits'
import type { Anchor } from '../model/triage'
import { compareNumbers, compareVersions, parseVersion, UNRELEASED } from '../model/version'
import {
  bySameOpening,
  bySameRef,
  bySameText,
  bySameWording,
  bySimilarWording,
  byWordingAlone,
  hasDistinctiveText,
  type Matcher,
  rivalOf,
} from './matchers'
import { releasesByVersion } from './release-index'

export const anchorOf = memoize((entry: Entry): Anchor => {
  const { release } = entry
  const rival = rivalOf(entry)
  const after = release.version === UNRELEASED ? release.previous?.version : null
  return {
    project: release.projectId,
    version: release.version,
    refs: creditedIds(entry),
    text: entry.text,
    occurrence: entry.occurrence,
    ...(rival !== undefined && { rival }),
    ...(after && { after }),
  }
})

const EXACT = [bySameText, bySameWording]
const SURE = [...EXACT, bySameRef]
const LOOSE = [...EXACT, bySameOpening, bySameRef, byWordingAlone, bySimilarWording]

/** A date serves as a version only until the log that it stands in is read by its releases. */
const DAY = /^\d{4}-\d\d-\d\d$/

const entriesFound = memoize<Catalog, WeakMap<Anchor, Entry | null>>(() => new WeakMap())

/** The entry that an anchor points at in this catalog, if any. */
export function findEntry(catalog: Catalog, anchor: Anchor): Entry | null {
  return getOrCreate(entriesFound(catalog), anchor, () => search(catalog, anchor) ?? null)
}

/** The projects that an anchor was made in, as far as its id or name tells. */
export function projectsOfAnchor(catalog: Catalog, anchor: Anchor): readonly Project[] {
  const called = projectsCalled(catalog, anchor.project)
  if (called.length > 0) return called
  // A name that no project has is another clone's, or that of a package which is gone. Its versions tell which.
  const root = rootOnceCalled(catalog, anchor.project)
  const only = loneProject(catalog) ?? (root && hasPlaceFor(root, anchor) ? root : undefined)
  return only ? [only] : []
}

/** Whether a release has the anchor's words or its pull request, wherever the anchor itself points. */
export function isAnnouncedIn(release: Release, anchor: Anchor): boolean {
  return isDistinctive(anchor) && SURE.some((match) => match(release, anchor))
}

function search(catalog: Catalog, anchor: Anchor): Entry | undefined {
  // A translation cites the same pull requests as its original, so only the very words may match.
  if (isAbsentVariant(catalog, anchor.project))
    return isDistinctive(anchor) ? searchIn(catalog.projects, anchor, EXACT) : undefined
  const own = projectsOfAnchor(catalog, anchor)
  const found = own.flatMap((project) => searchIn([project], anchor, LOOSE) ?? [])
  if (found.length > 0) return found.length === 1 ? found[0] : surest(found, anchor)
  if (!isDistinctive(anchor)) return undefined
  // The file may have been regrouped, or its package renamed.
  if (!own.some((project) => hasReleaseOf(project, anchor))) {
    const others = catalog.projects.filter((project) => hasPlaceFor(project, anchor))
    return searchIn(others, anchor, SURE)
  }
  // A package's name may also have been that of the clone.
  const root = rootOnceCalled(catalog, anchor.project)
  return root && hasReleaseOf(root, anchor) ? searchIn([root], anchor, EXACT) : undefined
}

/** Looks in the anchor's own release, and then, no more loosely than is sure, where that release went. */
function searchIn(
  projects: readonly Project[],
  anchor: Anchor,
  matchers: readonly Matcher[],
): Entry | undefined {
  const firstMatch = (releasesOf: typeof ownReleases, tried: readonly Matcher[]): Entry | undefined => {
    const releases = projects.flatMap((project) => releasesOf(project, anchor))
    for (const match of tried) {
      for (const release of releases) {
        const entry = match(release, anchor)
        if (entry) return entry
      }
    }
    return undefined
  }
  const sure = (): Matcher[] => matchers.filter((match) => SURE.includes(match))
  return firstMatch(ownReleases, matchers) ?? firstMatch(successors, sure())
}

/** Of the entries that two projects of one name offer, the one that reads as the anchor does. In doubt, none. */
function surest(found: readonly Entry[], anchor: Anchor): Entry | undefined {
  const same = found.filter((entry) => entry.text === anchor.text)
  // The same words under the same reference are one change, so either entry will do.
  return same.length === 1 || anchor.refs.length > 0 ? same[0] : undefined
}

/** Whether a project has the anchor's release or, for an unreleased note, the release that it came after. */
function hasReleaseOf({ releases }: Project, anchor: Anchor): boolean {
  const base = anchor.version === UNRELEASED ? anchor.after : anchor.version
  return base === undefined || releasesByVersion(releases).has(base)
}

/** Whether a project has the anchor's release, or what that release may have become. */
export function hasPlaceFor(project: Project, anchor: Anchor): boolean {
  if (hasReleaseOf(project, anchor)) return true
  return successors(project, { ...anchor, version: anchor.after ?? anchor.version }).length > 0
}

/** Unreleased notes have no release of their own: they are in the first one since, or still unreleased. */
export function ownReleases({ releases, scheme }: Project, anchor: Anchor): readonly Release[] {
  if (anchor.version !== UNRELEASED) return releasesByVersion(releases).get(anchor.version) ?? []
  const cut = releases.findLastIndex(
    (release) => compareVersions(release.version, anchor.after ?? null, scheme) <= 0,
  )
  return releases.slice(cut + 1)
}

/** What a release that is gone may have become: a pre-release rolled into its stable, or notes given a version. */
export function successors({ releases }: Project, anchor: Anchor): readonly Release[] {
  if (releasesByVersion(releases).has(anchor.version)) return []
  const wasDay = DAY.test(anchor.version ?? '') && !releases.some(({ version }) => DAY.test(version ?? ''))
  if (anchor.version === null || wasDay) return isDistinctive(anchor) ? releases.toReversed() : []
  const version = parseVersion(anchor.version)
  return releases.filter((release) => {
    // Notes with no heading take their version from a folder such as `release-1.4`, and elsewhere have none.
    if (release.version === null) return releases.length === 1 && isDistinctive(anchor)
    const other = parseVersion(release.version)
    return version && other && compareNumbers(version, other) === 0
  })
}

function isDistinctive(anchor: Anchor): boolean {
  return anchor.refs.length > 0 || hasDistinctiveText(anchor)
}
