import type { Catalog } from '../model/catalog'
import type { Change } from '../model/change'
import type { Review } from '../model/review'
import { namesInChange } from '../names/history/timelines'
import { FACET_NAMES, type FacetName, FACETS, testOf } from './facets'
import type { Query, Term } from './parse-query'
import { type RowSet, rowSetOf, type Unit } from './rows'
import { textTest } from './text-search'

/**
 * For each row, one bit for each facet that it fails, and one for text or scope; zero is a match.
 * Facet counts need the rows that fail on that facet alone.
 */
export interface Search {
  readonly review: Review
  readonly set: RowSet
  readonly query: Query
  readonly failures: Uint16Array
}

export interface SearchOptions {
  readonly unit?: Unit
  /** Searches these changes only. */
  readonly within?: Iterable<Change>
}

const OUTSIDE = 1 << FACET_NAMES.length

export function facetBit(name: FacetName): number {
  return 1 << FACET_NAMES.indexOf(name)
}

export function search(
  review: Review,
  query: Query,
  { unit = 'change', within }: SearchOptions = {},
): Search {
  const set = rowSetOf(review, unit)
  const failures = new Uint16Array(set.rows.length)
  const scope = within && new Set(within)
  const hasText = textTest(set, review, query.terms)
  if (scope || hasText) {
    set.rows.forEach(({ change }, row) => {
      if (scope?.has(change) === false || hasText?.(row) === false) failures[row] = OUTSIDE
    })
  }
  const result = { review, set, query, failures }
  for (const name of FACET_NAMES) {
    const terms = query.terms.filter((term) => term.field === name)
    if (terms.length > 0) markFailures(result, name, terms)
  }
  markUnpairedEvents(result)
  return result
}

/** `name:a event:removed` asks for the removal of `a`, and not for a note that mentions `a` and removes `b`. */
function markUnpairedEvents({ review, set, query, failures }: Search): void {
  const wanted = (name: FacetName): Term[] =>
    query.terms.filter((term) => term.field === name && !term.negated)
  if (wanted('name').length === 0 || wanted('event').length === 0) return
  const markName = markerOf('name', wanted('name'), review.catalog)
  const markEvent = markerOf('event', wanted('event'), review.catalog)
  set.rows.forEach(({ change }, row) => {
    if (failures[row]! & facetBit('name')) return
    const isPaired = namesInChange(change).some(({ name, event }) => markName(name) && markEvent(event))
    if (!isPaired) failures[row]! |= facetBit('event')
  })
}

export const WANTED = 1
const UNWANTED = 2

/** Marks each value of a facet as wanted by these terms, unwanted, or neither. */
export function markerOf(
  name: FacetName,
  terms: readonly Term[],
  catalog: Catalog,
): (value: string) => number {
  const testsOf = (some: readonly Term[]): ((value: string) => boolean)[] =>
    some.map(({ value }) => testOf(name, value, catalog))
  const narrows = ({ value }: Term): boolean => FACETS[name].narrows?.(value) === true
  const excluding = testsOf(terms.filter((term) => term.negated))
  const narrowing = testsOf(terms.filter((term) => !term.negated && narrows(term)))
  const adding = testsOf(terms.filter((term) => !term.negated && !narrows(term)))
  return (value) => {
    if (excluding.some((holds) => holds(value))) return UNWANTED
    const added = adding.length === 0 || adding.some((holds) => holds(value))
    return added && narrowing.every((holds) => holds(value)) ? WANTED : 0
  }
}

/** A row passes a facet when one of its values is wanted and none is unwanted. */
function markFailures({ review, set, failures }: Search, name: FacetName, terms: readonly Term[]): void {
  const { names, starts, ids } = FACETS[name].values(set, review)
  const marks = names.map(markerOf(name, terms, review.catalog))
  const unmarked = terms.every((term) => term.negated) ? WANTED : 0
  const bit = facetBit(name)
  for (let row = 0; row < failures.length; row++) {
    let found = unmarked
    for (let at = starts[row]!; at < starts[row + 1]!; at++) found |= marks[ids[at]!]!
    if (found !== WANTED) failures[row]! |= bit
  }
}

/** Whether a search by change found this one. */
export function isFound({ failures }: Search, change: Change): boolean {
  return failures[change.index] === 0
}
