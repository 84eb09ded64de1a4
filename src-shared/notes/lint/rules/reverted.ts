import { addTo, memoize } from '../../../base/collections'
import { netResult } from '../../../compare/net-result'
import type { Change, Clustering, Relation } from '../../../model/change'
import { refLabel, refsOf } from '../../../model/credits'
import { isKept, type Rule } from './rule'

/** The reverts that each change takes part in, on either side. */
const revertsByChange = memoize(({ relations }: Clustering) => {
  const reverts = new Map<Change, Relation[]>()
  for (const relation of relations.filter(({ type }) => type === 'reverts')) {
    for (const change of [relation.earlier, relation.later]) addTo(reverts, change, relation)
  }
  return reverts
})

export const reverted: Rule = {
  id: 'reverted',
  title: 'Reverted, but still announced',
  style: false,
  check: ({ review, notes, covers }) => {
    const reverts = revertsByChange(review.clustering)
    // Only the changes that reverts tie to these notes can cancel them, and a scope may hold thousands of others.
    const tied = new Set(
      notes.flatMap(({ origin }) => (origin && reverts.has(origin.change) ? origin.change : [])),
    )
    for (const change of tied) {
      for (const { earlier, later } of reverts.get(change) ?? []) tied.add(earlier).add(later)
    }
    const oldestFirst = [...tied].filter(covers).sort((a, b) => a.entries[0]!.index - b.entries[0]!.index)
    const cancelled = new Set(netResult(review, oldestFirst).cancelled.flat())
    const revertOf = new Map(
      [...cancelled].map((change) => [
        change,
        reverts.get(change)?.findLast(({ earlier, later }) => earlier === change && cancelled.has(later))
          ?.later,
      ]),
    )
    return notes.flatMap((note) => {
      const revert = note.origin && revertOf.get(note.origin.change)
      if (!revert || isKept(note)) return []
      const [ref] = refsOf(revert)
      return {
        note,
        message: `${ref ? refLabel(ref) : `“${revert.lead.text}”`} reverts it, yet it is still announced.`,
      }
    })
  },
}
