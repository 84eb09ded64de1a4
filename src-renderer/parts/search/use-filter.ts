import type { Review } from '@shared/model/review'
import { allTimelinesInSteps } from '@shared/names/history/timelines'
import { matchPattern } from '@shared/query/highlight'
import { asksForNames } from '@shared/query/names'
import { parseQuery } from '@shared/query/parse-query'
import { search, type Search, type SearchOptions } from '@shared/query/search'
import { useMemo } from 'react'
import { useSteps } from '../../base/slices/use-steps'

/** A query as typed, what it finds, and the way to change it: all that the field and the facets need. */
export interface Filter {
  readonly source: string
  readonly result: Search
  /** For highlighting what its words match. */
  readonly pattern: RegExp | null
  readonly onChange: (source: string) => void
}

export function useFilter(
  review: Review,
  source: string,
  onChange: (source: string) => void,
  { unit, within }: SearchOptions = {},
): Filter {
  const query = useMemo(() => parseQuery(source), [source])
  const pattern = useMemo(() => matchPattern(query.terms), [query])
  // Names are read from the moment that `name:` is typed, so that they are ready by the time its value is.
  const { clustering } = review
  const wantsNames = asksForNames(source)
  const names = useSteps(
    useMemo(() => (wantsNames ? () => allTimelinesInSteps(clustering) : null), [wantsNames, clustering]),
  )
  // eslint-disable-next-line react-hooks/exhaustive-deps -- A new result makes the field offer the names once they are read.
  const result = useMemo(() => search(review, query, { unit, within }), [review, query, unit, within, names])
  return useMemo(() => ({ source, result, pattern, onChange }), [source, result, pattern, onChange])
}
