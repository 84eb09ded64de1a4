import type { Catalog, Entry, Release } from '../model/catalog'
import { getOrCreate, memoize } from '../model/collections'
import { creditedIds } from '../model/credits'
import type { Anchor } from '../model/triage'
import { compareNumbers, compareVersions, parseVersion, UNRELEASED } from '../model/version'
import {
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
    project: release.project,
    version: release.version,
    refs: creditedIds(entry),
    text: entry.text,
    occurrence: entry.occurrence,
    ...(rival !== undefined && { rival }),
    ...(after && { after }),
  }
})

const SURE = [bySameText, bySameWording, bySameRef]

/** Where to look, nearest first, and how loosely to match there. */
const SEARCHES: readonly [(catalog: Catalog, anchor: Anchor) => readonly Release[], readonly Matcher[]][] = [
  [ownReleases, [...SURE, byWordingAlone, bySimilarWording]],
  [successors, SURE],
  [regroupedReleases, SURE],
]

const entriesFound = memoize<Catalog, WeakMap<Anchor, Entry | null>>(() => new WeakMap())

/** The entry that an anchor points at in this catalog, if any. */
export function findEntry(catalog: Catalog, anchor: Anchor): Entry | null {
  return getOrCreate(entriesFound(catalog), anchor, () => search(catalog, anchor))
}

function search(catalog: Catalog, anchor: Anchor): Entry | null {
  for (const [releasesOf, matchers] of SEARCHES) {
    const releases = releasesOf(catalog, anchor)
    for (const match of matchers) {
      for (const release of releases) {
        const entry = match(release, anchor)
        if (entry) return entry
      }
    }
  }
  return null
}

const projectsByName = memoize(
  (catalog: Catalog) => new Map(catalog.projects.map((project) => [project.name, project])),
)

/** A project is named for its folder, so a lone project under another name is the same one, moved. */
function releasesOfProject(catalog: Catalog, anchor: Anchor): readonly Release[] {
  const only = catalog.projects.length === 1 ? catalog.projects[0] : undefined
  return (projectsByName(catalog).get(anchor.project) ?? only)?.releases ?? []
}

/** Unreleased notes have no release of their own: they are in the first one since, or still unreleased. */
function ownReleases(catalog: Catalog, anchor: Anchor): readonly Release[] {
  const releases = releasesOfProject(catalog, anchor)
  if (anchor.version !== UNRELEASED) return releasesByVersion(releases).get(anchor.version) ?? []
  const cut = releases.findLastIndex((release) => compareVersions(release.version, anchor.after ?? null) <= 0)
  return releases.slice(cut + 1)
}

/** What a release that is gone may have become: a pre-release rolled into its stable, or notes given a version. */
function successors(catalog: Catalog, anchor: Anchor): readonly Release[] {
  const releases = releasesOfProject(catalog, anchor)
  if (releasesByVersion(releases).has(anchor.version)) return []
  if (anchor.version === null) return isDistinctive(anchor) ? releases.toReversed() : []
  const version = parseVersion(anchor.version)
  return releases.filter((release) => {
    const other = parseVersion(release.version ?? '')
    return version && other && compareNumbers(version, other) === 0
  })
}

/** The same version in other projects, for a file that was regrouped or a package that was renamed. */
function regroupedReleases(catalog: Catalog, anchor: Anchor): readonly Release[] {
  const stillThere = releasesByVersion(releasesOfProject(catalog, anchor)).has(anchor.version)
  if (stillThere || !isDistinctive(anchor)) return []
  return releasesByVersion(catalog.releases).get(anchor.version) ?? []
}

function isDistinctive(anchor: Anchor): boolean {
  return anchor.refs.length > 0 || hasDistinctiveText(anchor)
}
