import type { Review } from '../model/review'
import { conflictsIn, type Doubt, outdatedDoubtOf, unmatchedIn } from '../triage/doubts'
import { mayBeIn } from '../triage/unmatched'
import type { Upgrade } from './upgrade'

/** What is in doubt about the triage of the changes on either side of an upgrade. */
export function doubtsOn(review: Review, upgrade: Upgrade): Doubt[] {
  const changes = new Set([...upgrade.gained, ...upgrade.shared, ...upgrade.missing])
  const releases = new Set([...upgrade.fromSide, ...upgrade.toSide])
  return [
    ...conflictsIn(review).filter((conflict) => conflict.changes.some((change) => changes.has(change))),
    ...[...changes].flatMap((change) => outdatedDoubtOf(review, change) ?? []),
    ...unmatchedIn(review).filter(({ anchor }) => mayBeIn(review.catalog, anchor, releases)),
  ]
}
