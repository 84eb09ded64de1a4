import type { Catalog, Entry } from '../model/catalog'
import type { Change } from '../model/change'
import type { Review } from '../model/review'
import { FACET_NAMES, type FacetName, FACETS, testOf, valuesOfFacet } from './facets'
import { eventsOfChange } from './names'
import type { Query, Term } from './parse-query'
import { narrowRow, type Row, type RowSet, rowSetOf, type Unit } from './rows'
import { textTest } from './text-search'

/** Entries are what match. A row is found when one of its entries does, and then stands for those that do. */
export interface Search {
  readonly review: Review
  readonly set: RowSet
  readonly query: Query
  /**
   * For each row of the set by entry, one bit for each facet that it fails, and one for text or scope; zero is a
   * match. Facet counts need the entries that fail on that facet alone.
   */
  readonly failures: Uint16Array
}

export interface SearchOptions {
  readonly unit?: Unit
  /** Searches these entries only. */
  readonly within?: Iterable<Entry>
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
  const entries = rowSetOf(review, 'entry').rows
  const failures = new Uint16Array(entries.length)
  if (within) {
    const scope = new Set(within)
    entries.forEach(({ lead }, place) => (failures[place] = scope.has(lead) ? 0 : OUTSIDE))
  }
  const hasText = textTest(set, review, query.terms)
  if (hasText) failRows(failures, set, OUTSIDE, (row) => !hasText(row))
  const result = { review, set, query, failures }
  for (const name of FACET_NAMES) {
    const terms = query.terms.filter((term) => term.field === name)
    if (terms.length > 0) markFailures(result, name, terms)
  }
  markUnpairedEvents(result)
  return result
}

/** Sets a bit on every entry of the rows that fail. */
function failRows(
  failures: Uint16Array,
  { rows, starts }: RowSet,
  bit: number,
  fails: (row: number) => boolean,
): void {
  for (let row = 0; row < rows.length; row++) {
    if (fails(row)) for (let place = starts[row]!; place < starts[row + 1]!; place++) failures[place]! |= bit
  }
}

/** `name:a event:removed` asks for the removal of `a`, and not for a note that mentions `a` and removes `b`. */
function markUnpairedEvents({ review, query, failures }: Search): void {
  const wanted = (name: FacetName): Term[] =>
    query.terms.filter((term) => term.field === name && !term.negated)
  if (wanted('name').length === 0 || wanted('event').length === 0) return
  const markName = markerOf('name', wanted('name'), review.catalog)
  const markEvent = markerOf('event', wanted('event'), review.catalog)
  const set = rowSetOf(review, 'change')
  failRows(failures, set, facetBit('event'), (row) => {
    if (failures[set.starts[row]!]! & facetBit('name')) return false
    return !eventsOfChange(review.clustering, set.rows[row]!.change).some(
      ({ name, event }) => markName(name) && markEvent(event),
    )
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

/** An entry or a change passes a facet when one of its values is wanted and none is unwanted. */
function markFailures({ review, failures }: Search, name: FacetName, terms: readonly Term[]): void {
  const { names, starts, ids } = valuesOfFacet(review, name)
  const marks = names.map(markerOf(name, terms, review.catalog))
  const unmarked = terms.every((term) => term.negated) ? WANTED : 0
  failRows(failures, rowSetOf(review, FACETS[name].about), facetBit(name), (row) => {
    let found = unmarked
    for (let at = starts[row]!; at < starts[row + 1]!; at++) found |= marks[ids[at]!]!
    return found !== WANTED
  })
}

/** The place of a row's last entry that matches, which is the one of the highest version; -1 if none does. */
export function lastMatchOf({ set: { starts }, failures }: Search, row: number): number {
  for (let place = starts[row + 1]! - 1; place >= starts[row]!; place--)
    if (failures[place] === 0) return place
  return -1
}

/** Whether a search by change found this one. */
export function isFound(result: Search, change: Change): boolean {
  return lastMatchOf(result, change.index) >= 0
}

/** A row that was found, with only its entries that match. */
export function foundRow({ set: { rows, starts }, failures }: Search, place: number): Row {
  const row = rows[place]!
  if (row.entries.length === 1) return row
  return narrowRow(
    row,
    row.entries.filter((_, at) => failures[starts[place]! + at] === 0),
  )
}
