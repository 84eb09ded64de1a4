import type { Steps } from '@shared/base/steps'
import type { Review } from '@shared/model/review'
import { FACET_NAMES, FACETS } from '@shared/query/facets'
import { asksForNames } from '@shared/query/names'
import { parseQuery } from '@shared/query/parse-query'
import { rowSetOf } from '@shared/query/rows'
import { prepareSort, SORT_KEYS } from '@shared/query/sort'
import { searchText } from '@shared/query/text-search'
import { readNamesAgain } from '../../parts/search/use-names-read'
import { useChanges } from './changes-store'

// Columns are built on first use. Building them ahead, in steps, keeps each task short.

/** What the table's next render would otherwise build at one go. */
export function* prepareToShow(review: Review, mayBeSearched: boolean): Steps {
  const { unit, source, sorting } = useChanges.getState()
  const set = rowSetOf(review, unit)
  if (asksForNames(source)) yield* readNamesAgain(review)
  const named = parseQuery(source).terms.map(({ field }) => field)
  for (const name of FACET_NAMES) {
    const { about, values, buckets, onDemand } = FACETS[name]
    if (onDemand && !named.includes(name)) continue
    yield* values.inSteps(rowSetOf(review, about), review)
    if (buckets) yield* buckets.inSteps(rowSetOf(review, about), review)
  }
  for (const key of ['versions' as const, ...sorting.map(({ id }) => id)])
    yield* prepareSort(review, unit, key)
  if (mayBeSearched || source !== '') yield* searchText.inSteps(set, review)
}

/** What the first keystroke, or the first click on a header, would otherwise wait for. */
export function* prepareForInput(review: Review): Steps {
  const set = rowSetOf(review, useChanges.getState().unit)
  yield* searchText.inSteps(set, review)
  for (const key of SORT_KEYS) yield* prepareSort(review, set.unit, key)
}
