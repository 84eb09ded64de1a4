import {
  type InboxItem,
  mergeItems,
  skippedLast,
  type SuggestionItem,
  suggestionItems,
} from '@shared/duplicates/inbox'
import type { Review } from '@shared/model/review'
import { isFound } from '@shared/query/search'
import { useMemo } from 'react'
import { type Filter, useFilter } from '../search/use-filter'
import { currentIndex, filterQueue, useDuplicates } from './duplicates-store'

export interface Inbox {
  /** Its counts are of the changes in the queue. */
  readonly filter: Filter
  /** The shown queue's items that touch a change which the filter finds. */
  readonly items: readonly (InboxItem | SuggestionItem)[]
  readonly index: number
}

export function useInbox(review: Review): Inbox {
  const { queue, source, skipped, cursor, position } = useDuplicates()
  const all = (queue === 'suggestions' ? suggestionItems : mergeItems)(review.clustering)
  const within = useMemo(() => all.flatMap((item) => item.changes), [all])
  const filter = useFilter(review, source, filterQueue, { within })
  const items = useMemo(
    () =>
      skippedLast(
        all.filter((item) => item.changes.some((change) => isFound(filter.result, change))),
        skipped,
      ),
    [all, filter.result, skipped],
  )
  const index = useMemo(() => currentIndex(items, { cursor, position }), [items, cursor, position])
  return { filter, items, index }
}

export function isSuggestion(item: InboxItem): item is SuggestionItem {
  return 'reason' in item
}
