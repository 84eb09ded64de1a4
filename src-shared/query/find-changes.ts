import type { Change } from '../model/change'
import type { Review } from '../model/review'
import { parseQuery } from './parse-query'
import { isFound, search } from './search'

/** The changes that a query in the filter language finds, in release order. */
export function findChanges(review: Review, query: string): Change[] {
  const result = search(review, parseQuery(query))
  return review.clustering.changes.filter((change) => isFound(result, change))
}
