import type { Catalog, Entry } from '../model/catalog'
import type { Steps } from '../model/steps'
import { anchorOf, findEntry } from '../triage/anchors'
import type { Linkage, StoredLink, StoredRelation } from './linkage'

const GONE = -1

/**
 * One catalog's links, between the entries that they have become in the next. They stand in while the
 * next is linked: a new note has none yet, and an edited note still has its old ones.
 */
export function* carryLinks(linkage: Linkage, from: Catalog, to: Catalog): Steps<Linkage> {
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

/** By an entry's place in `from`. Nearly all stand where they stood in their release, and need no search. */
function* placesIn(to: Catalog, from: Catalog): Steps<Int32Array> {
  const keyOf = ({ project, version }: Entry['release']): string => `${project}@${version}`
  const releases = new Map(to.releases.map((release) => [keyOf(release), release]))
  const places = new Int32Array(from.entries.length)
  for (const release of from.releases) {
    const entries = releases.get(keyOf(release))?.entries ?? []
    release.entries.forEach((entry, at) => {
      const counterpart = entries[at]?.digest === entry.digest ? entries[at] : findEntry(to, anchorOf(entry))
      places[entry.index] = counterpart?.index ?? GONE
    })
    yield
  }
  return places
}
