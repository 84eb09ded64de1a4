import { InputError } from '../base/errors'
import type { Entry } from '../model/catalog'
import type { Change } from '../model/change'
import type { Review } from '../model/review'
import { searchInFull } from './find-changes'
import { parseQuery, type Query } from './parse-query'
import { isFound } from './search'

export interface StrictFilter {
  readonly source: string
  readonly query: Query
  readonly finds: (change: Change) => boolean
}

/** A view forgives a mistake as it is typed. A published document must not rest on one, so this throws an `InputError`. */
export function parseStrictly(source: string): Query {
  const query = parseQuery(source)
  const problem = query.pieces.find((piece) => piece.problem)?.problem
  if (problem) throw new InputError(`The filter has a mistake. ${problem}`)
  return query
}

/** Tests only the entries `within` a view or a range, as that view's own search does. */
export function strictFilter(review: Review, source: string, within: readonly Entry[]): StrictFilter {
  const query = parseStrictly(source)
  const result = searchInFull(review, query, { within })
  return { source, query, finds: (change) => isFound(result, change) }
}
