import type { Entry } from '../../model/catalog'
import type { Range } from '../../model/draft'
import type { Review } from '../../model/review'
import { type StrictFilter, strictFilter } from '../../query/strict-filter'
import { queryFromStore } from '../../query/stored-query'

/** The filter that narrows a release or an upgrade, if one does. */
export function filterOfRange(
  review: Review,
  { query }: Range,
  within: () => readonly Entry[],
): StrictFilter | null {
  return query?.trim() ? strictFilter(review, queryFromStore(review, query), within()) : null
}
