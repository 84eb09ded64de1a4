import type { Review } from '@shared/model/review'
import { parseQuery } from '@shared/query/parse-query'
import { search, type Search, type SearchOptions } from '@shared/query/search'
import { matchPattern } from '@shared/query/highlight'
import { useMemo } from 'react'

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
  const result = useMemo(() => search(review, query, { unit, within }), [review, query, unit, within])
  return useMemo(() => ({ source, result, pattern, onChange }), [source, result, pattern, onChange])
}
