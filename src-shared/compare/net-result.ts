import { getOrCreate, groupBy, memoize } from '../base/collections'
import type { Change, Clustering, Relation } from '../model/change'
import type { Review } from '../model/review'
import { bumpIn } from './bumps'

/** A change that still holds at the end. */
interface StandingChange {
  readonly change: Change
  /** What led to it, in order: the bumps that it supersedes, or a revert that was reverted in turn. */
  readonly folded: readonly Change[]
}

/** Every change that was given is in exactly one place here, in the order given. */
export interface NetResult {
  readonly outcomes: readonly StandingChange[]
  /** Chains that come to nothing, each a change and then its revert. */
  readonly cancelled: readonly (readonly Change[])[]
  readonly placeholders: readonly Change[]
}

/**
 * Folds reverts, superseded bumps and placeholders among `changes`, which come oldest first. A revert of
 * something outside them is news, and stands. Statuses play no part: leave dropped changes out before or after.
 */
export function netResult(review: Review, changes: readonly Change[]): NetResult {
  const isPlaceholder = (change: Change): boolean =>
    change.placeholder && review.decisionOf(change).wording === null
  const standing = new Set(changes.filter((change) => !isPlaceholder(change)))
  const relations = relationsOf(review.clustering)
  /** Where each folded change went. A cancelled chain ends at its revert, which does not stand. */
  const foldedInto = new Map<Change, Change>()

  const given = new Set(standing)
  for (const revert of lastWordFirst([...given], relations)) {
    const originals = relations.reverted.get(revert)?.map((relation) => relation.earlier) ?? []
    if (!standing.has(revert)) {
      const restored = originals.find((original) => standing.has(original))
      const end = endOf(revert, foldedInto)
      if (restored && !standing.has(end)) foldedInto.set(end, restored)
      continue
    }
    const undone = originals.filter((original) => original !== revert && standing.delete(original))
    for (const original of undone) foldedInto.set(original, revert)
    if (undone.length === originals.length) standing.delete(revert)
  }

  for (const change of changes) {
    if (!relations.successors.has(change) || !standing.has(change)) continue
    if (isNewsInItself(review, change)) continue
    const successor = standingSuccessor(change, standing, relations)
    if (!successor) continue
    standing.delete(change)
    foldedInto.set(change, successor)
  }

  const chains = new Map<Change, Change[]>()
  for (const change of given) {
    if (!standing.has(change)) getOrCreate(chains, endOf(change, foldedInto), () => []).push(change)
  }
  return {
    outcomes: [...standing].map((change) => ({ change, folded: chains.get(change) ?? [] })),
    cancelled: [...chains].filter(([end]) => !standing.has(end)).map(([, chain]) => chain),
    placeholders: changes.filter(isPlaceholder),
  }
}

/** What a reader must act on, a fixed vulnerability and a bump's other news are never hidden behind a later line. */
function isNewsInItself(review: Review, change: Change): boolean {
  return (
    review.decisionOf(change).actionRequired ||
    change.lead.refs.some((ref) => ref.type === 'advisory') ||
    (bumpIn(change)?.saysMore ?? false)
  )
}

interface Relations {
  /** By the revert. */
  readonly reverted: ReadonlyMap<Change, readonly Relation[]>
  /** By the change that is superseded. */
  readonly successors: ReadonlyMap<Change, readonly Relation[]>
}

const relationsOf = memoize((clustering: Clustering): Relations => {
  const byType = groupBy(clustering.relations, (relation) => relation.type)
  return {
    reverted: groupBy(byType.get('reverts') ?? [], (relation) => relation.later),
    successors: groupBy(byType.get('supersedes') ?? [], (relation) => relation.earlier),
  }
})

/**
 * The reverts among `changes`, each before the one that it reverts, since a revert that was itself reverted
 * undoes nothing. The order of the file would not do: a release lists its notes in any order.
 */
function lastWordFirst(changes: readonly Change[], { reverted }: Relations): Change[] {
  const depthOf = (revert: Change): number => {
    const chain = new Set([revert])
    for (const each of chain) for (const { earlier } of reverted.get(each) ?? []) chain.add(earlier)
    return chain.size
  }
  return changes
    .filter((change) => reverted.has(change))
    .map((revert) => ({ revert, depth: depthOf(revert) }))
    .sort((a, b) => b.depth - a.depth)
    .map(({ revert }) => revert)
}

/** The nearest change that supersedes this one and stands. The steps between may not be among those given. */
function standingSuccessor(
  change: Change,
  standing: ReadonlySet<Change>,
  { successors }: Relations,
): Change | undefined {
  const reached = new Set([change])
  for (const each of reached) {
    if (each !== change && standing.has(each)) return each
    for (const { later } of successors.get(each) ?? []) reached.add(later)
  }
  return undefined
}

/** The end of a change's chain. It shortens the chain on the way, so that a long one is walked once. */
function endOf(change: Change, foldedInto: Map<Change, Change>): Change {
  const path: Change[] = []
  let end = change
  for (let next = foldedInto.get(end); next; next = foldedInto.get(end)) {
    path.push(end)
    end = next
  }
  for (const step of path) foldedInto.set(step, end)
  return end
}
