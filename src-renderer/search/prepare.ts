import type { Review } from '@shared/model/review'
import { FACET_NAMES, FACETS } from '@shared/query/facets'
import { intern } from '@shared/query/interned'
import { rowSetOf } from '@shared/query/rows'
import { prepareSort, SORT_KEYS } from '@shared/query/sort'
import { searchText } from '@shared/query/text-search'
import { useWorkspace } from '../workspace/workspace-store'

// Columns are built on first use. Building them ahead, a step at a time, keeps each task short.

/** What the next render would otherwise build at one go. */
export function stepsBeforeShowing(review: Review): (() => unknown)[] {
  const set = rowSetOf(review, 'change')
  const columns = FACET_NAMES.flatMap((name) => [FACETS[name].values, FACETS[name].buckets ?? []].flat())
  return [
    ...columns.map((column) => () => intern(column(set, review))),
    () => prepareSort(set, review, 'versions'),
  ]
}

/** What the first keystroke, or the first click on a header, would otherwise wait for. */
export function stepsForLater(): (() => void)[] {
  const steps: ((review: Review) => unknown)[] = [
    (review) => searchText(rowSetOf(review, 'change'), review),
    ...SORT_KEYS.map((key) => (review: Review) => prepareSort(rowSetOf(review, 'change'), review, key)),
  ]
  return steps.map((step) => () => {
    const { review } = useWorkspace.getState()
    if (review) step(review)
  })
}
