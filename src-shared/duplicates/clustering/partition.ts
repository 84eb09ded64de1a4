import { addTo } from '../../base/collections'

/** Disjoint sets of the numbers below `size`, some of which must stay apart. */
export class Partition {
  /** A member's parent; for a root, the size of its set, negated. */
  private readonly parents: Int32Array
  /** For a root, the members of other sets that its own set must never hold. */
  private readonly barred = new Map<number, number[]>()

  constructor(size: number) {
    this.parents = new Int32Array(size).fill(-1)
  }

  rootOf(member: number): number {
    let root = member
    while (this.parents[root]! >= 0) root = this.parents[root]!
    if (root !== member) this.parents[member] = root
    return root
  }

  together(a: number, b: number): boolean {
    return this.rootOf(a) === this.rootOf(b)
  }

  keepApart(a: number, b: number): void {
    addTo(this.barred, this.rootOf(a), b)
    addTo(this.barred, this.rootOf(b), a)
  }

  keptApart(a: number, b: number): boolean {
    const barredByA = this.barred.get(this.rootOf(a))
    const barredByB = barredByA && this.barred.get(this.rootOf(b))
    if (!barredByA || !barredByB) return false
    return barredByA.length < barredByB.length
      ? barredByA.some((member) => this.together(member, b))
      : barredByB.some((member) => this.together(member, a))
  }

  /** Makes one set of two. False if they were one already, or are kept apart. */
  join(a: number, b: number): boolean {
    const root = this.rootOf(a)
    const child = this.rootOf(b)
    if (root === child || this.keptApart(root, child)) return false
    if (this.parents[root]! > this.parents[child]!) return this.join(child, root)
    this.parents[root]! += this.parents[child]!
    this.parents[child] = root
    this.barred.get(child)?.forEach((member) => addTo(this.barred, root, member))
    return true
  }
}
