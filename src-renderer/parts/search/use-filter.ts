import type { Review } from '@shared/model/review'
import { matchPattern } from '@shared/query/highlight'
import { asksForNames } from '@shared/query/names'
import { parseQuery } from '@shared/query/parse-query'
import { search, type Search, type SearchOptions } from '@shared/query/search'
import { useMemo } from 'react'
import { useNamesRead } from './use-names-read'

/** A query as typed, what it finds, and the way to change it: all that the field and the facets need. */
export interface Filter {
  readonly source: string
  readonly result: Search
  /** For highlighting what its words match. */
  readonly pattern: RegExp | null
  /** True while the query waits for every note's names to be read. It finds nothing meanwhile. */
  readonly isWaiting: boolean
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
  const areNamesRead = useNamesRead(review, asksForNames(source))
  const isWaiting = !areNamesRead && asksForNames(source)
  const result = useMemo(
    () => search(review, query, { unit, within: isWaiting ? [] : within }),
    [review, query, unit, within, isWaiting],
  )
  return useMemo(
    () => ({ source, result, pattern, isWaiting, onChange }),
    [source, result, pattern, isWaiting, onChange],
  )
}
