import { groupBy } from '../../base/collections'
import type { Verdict } from '../../model/change'
import type { StoredLink } from './linkage'
import { Partition } from './partition'

/** A join that no stored link made. */
interface Join {
  readonly first: number
  readonly second: number
  readonly percent: number
  /** False for one that holds a change together after a split. */
  readonly byHand: boolean
}

export interface Joins {
  readonly partition: Partition
  /** The stored merges that took effect. */
  readonly merges: readonly StoredLink[]
  readonly others: readonly Join[]
}

/** Joins entries by verdict and then by link, and never joins what a "different" verdict holds apart. */
export function applyVerdicts(
  size: number,
  stored: readonly StoredLink[],
  verdicts: readonly Verdict[],
): Joins {
  const partition = new Partition(size)
  for (const { entries, same } of verdicts) {
    if (!same && entries[0] !== entries[1]) partition.keepApart(entries[0].index, entries[1].index)
  }
  const others: Join[] = []
  for (const [first, second] of agreements(verdicts)) {
    if (partition.join(first, second)) others.push({ first, second, percent: 100, byHand: true })
  }
  const merges: StoredLink[] = []
  const refused: StoredLink[] = []
  for (const link of stored) {
    if (partition.join(link[0], link[1])) merges.push(link)
    else if (!partition.together(link[0], link[1])) refused.push(link)
  }
  return { partition, merges, others: others.concat(rejoin(partition, size, stored, refused)) }
}

/** Sorted, so that which of two contradictory verdicts gives way does not depend on how they were stored. */
function agreements(verdicts: readonly Verdict[]): [number, number][] {
  return verdicts
    .filter((verdict) => verdict.same)
    .map(({ entries: [a, b] }): [number, number] => [Math.min(a.index, b.index), Math.max(a.index, b.index)])
    .sort((a, b) => a[0] - b[0] || a[1] - b[1])
}

/** Splitting one entry off must leave the rest together, even where their links ran through it. */
function rejoin(
  partition: Partition,
  size: number,
  stored: readonly StoredLink[],
  refused: readonly StoredLink[],
): Join[] {
  if (refused.length === 0) return []
  const automatic = new Partition(size)
  for (const link of stored) automatic.join(link[0], link[1])
  const joins: Join[] = []
  for (const links of groupBy(refused, (link) => automatic.rootOf(link[0])).values()) {
    const pieces: number[] = []
    for (const [a, b, percent] of links) {
      for (const second of [a, b]) {
        const first = pieces.find((piece) => !partition.keptApart(piece, second))
        if (first === undefined) pieces.push(second)
        else if (partition.join(first, second)) joins.push({ first, second, percent, byHand: false })
      }
    }
  }
  return joins
}
