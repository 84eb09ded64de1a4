import { groupBy } from '../../base/collections'
import type { Steps } from '../../base/steps'
import type { Catalog, Entry } from '../../model/catalog'
import { creditedIds } from '../../model/credits'
import type { Linkage, StoredLink, StoredRelation } from './linkage'

const GONE = -1

/**
 * One catalog's links, between the entries that they have become in the next. They stand in while the
 * next is linked. A decision is stored on every entry of its change, so a note keeps its links only if its words
 * and credits are the same. Null if the projects differ, which would leave whole projects without links.
 */
export function* carryLinks(linkage: Linkage, from: Catalog, to: Catalog): Steps<Linkage | null> {
  if (projectNames(from) !== projectNames(to)) return null
  const places = yield* placesIn(to, from)
  const isKept = (pair: StoredLink | StoredRelation): boolean =>
    places[pair[0]] !== GONE && places[pair[1]] !== GONE
  const carryAll = (links: readonly StoredLink[]): StoredLink[] =>
    links.filter(isKept).map((link) => [places[link[0]]!, places[link[1]]!, link[2], link[3]])
  const carryRelations = (relations: readonly StoredRelation[]): StoredRelation[] =>
    relations.filter(isKept).map(([earlier, later]) => [places[earlier]!, places[later]!])
  return {
    merges: carryAll(linkage.merges),
    suggestions: carryAll(linkage.suggestions),
    reasons: linkage.reasons,
    reverts: carryRelations(linkage.reverts),
    supersedes: carryRelations(linkage.supersedes),
    placeholders: linkage.placeholders.map((place) => places[place]!).filter((place) => place !== GONE),
  }
}

/** By an entry's place in `from`, which has the same projects as `to`. No two get the same place. */
function* placesIn(to: Catalog, from: Catalog): Steps<Int32Array> {
  const places = new Int32Array(from.entries.length)
  for (const [place, project] of from.projects.entries()) {
    const releases = new Map(to.projects[place]!.releases.map((release) => [release.version, release]))
    for (const { version, entries } of project.releases) {
      const counterparts = counterpartsOf(entries, releases.get(version)?.entries ?? [])
      entries.forEach((entry, at) => (places[entry.index] = counterparts[at]?.index ?? GONE))
      yield
    }
  }
  return places
}

function counterpartsOf(before: readonly Entry[], after: readonly Entry[]): readonly (Entry | undefined)[] {
  // Entries of a file that was not read again share their lists.
  if (before.every(({ digest, refs }, at) => refs === after[at]?.refs && digest === after[at].digest))
    return after
  const unclaimed = groupBy(after.toReversed(), identityOf)
  return before.map((entry) => unclaimed.get(identityOf(entry))?.pop())
}

function identityOf(entry: Entry): string {
  return `${entry.digest} ${creditedIds(entry).join()}`
}

function projectNames({ projects }: Catalog): string {
  return JSON.stringify(projects.map(({ name }) => name))
}
