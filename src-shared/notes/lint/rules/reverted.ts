import { netResult } from '../../../compare/net-result'
import { refLabel, refsOf } from '../../../model/credits'
import { mayFold } from '../../fold'
import { isKept, type Rule } from '../rule'

export const reverted: Rule = {
  id: 'reverted',
  title: 'Reverted, but still announced',
  style: false,
  check: ({ review, notes, changes }) => {
    const cancelled = new Set(
      netResult(
        review,
        changes.filter((change) => mayFold(review, change)),
      ).cancelled.flat(),
    )
    if (cancelled.size === 0) return []
    const revertOf = new Map(
      review.clustering.relations
        .filter(
          ({ type, earlier, later }) => type === 'reverts' && cancelled.has(earlier) && cancelled.has(later),
        )
        .map(({ earlier, later }) => [earlier, later]),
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
