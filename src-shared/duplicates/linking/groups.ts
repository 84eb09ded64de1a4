import { getOrCreate } from '../../base/collections'
import type { Release } from '../../model/catalog'
import { Partition } from '../clustering/partition'
import { isDifferentWork } from '../evidence/references'
import type { WeighedEntry } from '../evidence/weighed-entry'
import { protestOf } from '../objections'
import { compare, saysTheSame } from '../wording/compare'
import type { Wording } from '../wording/weigh'

/** The credited notes that a group has in one release, by their wording. */
type Copies = Map<Wording, WeighedEntry[]>

/**
 * The notes that linking has made one change so far. Every automatic merge goes through `join`, which keeps one rule
 * whatever the evidence: a group never holds two rivals. Rivals are notes of one release that say different things
 * and are credited to different work. Only one of them would be published.
 */
export class Groups {
  private readonly partition: Partition
  private readonly copiesByRoot = new Map<number, Map<Release, Copies>>()

  constructor(size: number) {
    this.partition = new Partition(size)
  }

  /** A number that all the notes of one group share, until that group is next joined. */
  rootOf(note: WeighedEntry): number {
    return this.partition.rootOf(note.index)
  }

  together(a: WeighedEntry, b: WeighedEntry): boolean {
    return this.partition.together(a.index, b.index)
  }

  /** Makes one group of two, or answers what stands in the way, in words that complete "…, but". */
  join(a: WeighedEntry, b: WeighedEntry): string | null {
    if (this.together(a, b)) return null
    const [first, second] = [this.copiesOf(a), this.copiesOf(b)]
    const [smaller, larger] = first.size < second.size ? [first, second] : [second, first]
    for (const [release, copies] of smaller) {
      const others = larger.get(release)
      if (others && holdRivals(copies, others))
        return `it would join two notes that ${release.version ?? 'one release'} tells apart`
    }
    for (const [release, copies] of smaller) larger.set(release, pool(copies, larger.get(release)))
    this.copiesByRoot.delete(this.rootOf(a))
    this.copiesByRoot.delete(this.rootOf(b))
    this.partition.join(a.index, b.index)
    this.copiesByRoot.set(this.rootOf(a), larger)
    return null
  }

  private copiesOf(note: WeighedEntry): Map<Release, Copies> {
    return getOrCreate(this.copiesByRoot, this.rootOf(note), () => {
      const byRelease = new Map<Release, Copies>()
      if (note.credits.length > 0) byRelease.set(note.entry.release, new Map([[note.wording, [note]]]))
      return byRelease
    })
  }
}

function holdRivals(first: Copies, second: Copies): boolean {
  for (const [wording, notes] of first) {
    for (const [otherWording, others] of second) {
      if (wording === otherWording) continue
      const comparison = compare(wording, otherWording)
      if (saysTheSame(comparison) && !protestOf(comparison)) continue
      if (notes.some((a) => others.some((b) => isDifferentWork(a.credits, b.credits)))) return true
    }
  }
  return false
}

/** Always adds the shorter list to the longer, so that thousands of copies of a note are joined in n log n steps. */
function pool(copies: Copies, others: Copies | undefined): Copies {
  if (!others) return copies
  for (const [wording, notes] of copies) {
    const known = others.get(wording) ?? []
    const [shorter, longer] = known.length < notes.length ? [known, notes] : [notes, known]
    for (const note of shorter) longer.push(note)
    others.set(wording, longer)
  }
  return others
}
