import type { Review } from '../model/review'
import { allTimelines } from '../names/history/build-timelines'
import { parseQuery, type Query } from './parse-query'
import type { Row } from './rows'
import { foundRow, isFound, search, type Search, type SearchOptions } from './search'

/** Searches at one go, reading every note's names first if the query asks for them. */
export function searchInFull(review: Review, query: Query, options?: SearchOptions): Search {
  if (query.terms.some(({ field }) => field === 'name' || field === 'event')) allTimelines(review.clustering)
  return search(review, query, options)
}

/** The changes that a query in the filter language finds, in release order, each with its entries that match. */
export function findChanges(review: Review, query: string): Row[] {
  const result = searchInFull(review, parseQuery(query))
  return review.clustering.changes
    .filter((change) => isFound(result, change))
    .map(({ index }) => foundRow(result, index))
}
