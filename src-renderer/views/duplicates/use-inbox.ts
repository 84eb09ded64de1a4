import type { Review } from '@shared/model/review'
import {
  type InboxItem,
  mergeItems,
  skippedLast,
  type SuggestionItem,
  suggestionItems,
} from '@shared/query/inbox'
import { isFound } from '@shared/query/search'
import { useMemo } from 'react'
import { type Filter, useFilter } from '../../parts/search/use-filter'
import { currentIndex, filterQueue, useDuplicates } from './duplicates-store'

export interface Inbox {
  readonly filter: Filter
  readonly all: readonly InboxItem[]
  /** Those that touch a change which the filter finds. */
  readonly items: readonly (InboxItem | SuggestionItem)[]
  readonly index: number
}

export function useInbox(review: Review): Inbox {
  const { queue, source, skipped, cursor, position } = useDuplicates()
  const all = (queue === 'suggestions' ? suggestionItems : mergeItems)(review.clustering)
  const filter = useFilter(review, source, filterQueue)
  const items = useMemo(
    () =>
      skippedLast(
        all.filter((item) => item.changes.some((change) => isFound(filter.result, change))),
        skipped,
      ),
    [all, filter.result, skipped],
  )
  const index = useMemo(() => currentIndex(items, { cursor, position }), [items, cursor, position])
  return { filter, all, items, index }
}

export function isSuggestion(item: InboxItem): item is SuggestionItem {
  return 'reason' in item
}
