import { distinctBy, groupBy } from '../../base/collections'
import { mapInSteps, type Steps } from '../../base/steps'
import type { Catalog, Entry } from '../../model/catalog'
import type { Change, Clustering, Link, Relation, Suggestion, Verdict } from '../../model/change'
import { applyVerdicts } from './apply-verdicts'
import { changeOfEntries } from './change-of-entries'
import type { Linkage, StoredLink, StoredRelation } from './linkage'
import type { Partition } from './partition'

const BY_HAND = 'Merged by hand'
const THROUGH_SPLIT = 'Both matched an entry that was split off'

/** Links plus verdicts make changes. Nothing is scored here, so it can run again at every verdict. */
export function* clusterInSteps(
  catalog: Catalog,
  linkage: Linkage,
  verdicts: readonly Verdict[],
): Steps<Clustering> {
  const { entries } = catalog
  const { partition, merges, others } = applyVerdicts(entries.length, linkage.merges, verdicts)
  const { members, changeIndexes } = yield* gather(catalog, partition)
  const placeholders = new Set(linkage.placeholders)
  const isPlaceholder = (entry: Entry): boolean => placeholders.has(entry.index)
  const changes = yield* mapInSteps(members, (group, index) => changeOfEntries(group, index, isPlaceholder))

  const changeAt = (entry: number): Change => changes[changeIndexes[entry]!]!
  const spansChanges = (pair: StoredLink | StoredRelation): boolean => changeAt(pair[0]) !== changeAt(pair[1])
  const pairKey = (a: number, b: number): number => a * changes.length + b
  const linkBetween = (first: number, second: number, percent: number, reason: string): Link => {
    const pair = inReleaseOrder(entries[first]!, entries[second]!)
    return { entries: pair, score: percent / 100, reason: `${reason}, ${placesOf(...pair)}` }
  }
  const readLink = ([first, second, percent, reason]: StoredLink): Link =>
    linkBetween(first, second, percent, linkage.reasons[reason]!)

  const open = linkage.suggestions.filter(
    (link) => spansChanges(link) && !partition.keptApart(link[0], link[1]),
  )
  const suggestions = distinctBy(open, ([first, second]) => {
    const [a, b] = [changeIndexes[first]!, changeIndexes[second]!]
    return pairKey(Math.min(a, b), Math.max(a, b))
  })
    .map(readLink)
    .map((link): Suggestion => {
      const [a, b] = link.entries
      return { ...link, changes: [changeAt(a.index), changeAt(b.index)] }
    })

  yield
  const relations = (['reverts', 'supersedes'] as const).flatMap((type) =>
    distinctBy(
      linkage[type]
        .filter(spansChanges)
        .map(([earlier, later]): Relation => ({ type, earlier: changeAt(earlier), later: changeAt(later) })),
      ({ earlier, later }) => pairKey(earlier.index, later.index),
    ),
  )

  // Few changes are ever opened, so their links are sorted out on the first request.
  let mergesByChange: Map<Change, StoredLink[]> | undefined
  const othersByChange = groupBy(others, (join) => changeAt(join.first))
  const linksOf = (change: Change): Link[] => {
    mergesByChange ??= groupBy(merges, (link) => changeAt(link[0]))
    return (othersByChange.get(change) ?? [])
      .map(({ first, second, percent, byHand }) =>
        linkBetween(first, second, percent, byHand ? BY_HAND : THROUGH_SPLIT),
      )
      .concat((mergesByChange.get(change) ?? []).map(readLink))
  }

  // This holds the percentage of each change's weakest automatic link, or zero if it has none.
  const weakest = changes.map(() => 0)
  // Merges come strongest first, so each change is left with its weakest.
  for (const link of merges) weakest[changeIndexes[link[0]]!] = link[2]
  for (const { first, percent, byHand } of others) {
    if (!byHand) weakest[changeIndexes[first]!] = Math.min(percent, weakest[changeIndexes[first]!] || percent)
  }
  const certaintyOf = ({ index }: Change): number | null => weakest[index]! / 100 || null

  return { changes, changeOf: (entry) => changeAt(entry.index), linksOf, certaintyOf, suggestions, relations }
}

/** Numbers the sets in release order, and lists each one's entries in that order. */
function* gather(
  catalog: Catalog,
  partition: Partition,
): Steps<{ members: Entry[][]; changeIndexes: Int32Array }> {
  const members: Entry[][] = []
  const changeIndexes = new Int32Array(catalog.entries.length).fill(-1)
  for (const release of catalog.releases) {
    yield
    for (const entry of release.entries) {
      const root = partition.rootOf(entry.index)
      if (changeIndexes[root]! < 0) changeIndexes[root] = members.push([entry]) - 1
      else members[changeIndexes[root]!]!.push(entry)
      changeIndexes[entry.index] = changeIndexes[root]!
    }
  }
  return { members, changeIndexes }
}

function inReleaseOrder(a: Entry, b: Entry): [Entry, Entry] {
  return (a.release.index - b.release.index || a.index - b.index) < 0 ? [a, b] : [b, a]
}

/** `1.32.3 and 1.33.0`, `both in 1.33.0`, `core 2.0.0 and react 5.0.0`. */
function placesOf(a: Entry, b: Entry): string {
  const place = ({ release, file }: Entry): string => {
    if (release.version === null) return file
    return a.release.project === b.release.project ? release.version : `${release.project} ${release.version}`
  }
  return place(a) === place(b) ? `both in ${place(a)}` : `${place(a)} and ${place(b)}`
}
