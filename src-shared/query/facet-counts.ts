import { compareText } from '../base/collections'
import { type Choice, choiceIn } from './edit-query'
import { type FacetName, FACETS, spell } from './facets'
import { facetBit, type Search } from './search'

export interface FacetValue {
  readonly value: string
  readonly label: string
  /** The rows that choosing this value alone would show. */
  readonly count: number
  /** How many of those are kept or dropped. */
  readonly reviewed: number
  readonly choice: Choice
}

/** A facet's values that have rows or that the query names, in the order shown. */
export function countFacet({ review, set, query, failures }: Search, name: FacetName): FacetValue[] {
  const { values, buckets = values, choices, order } = FACETS[name]
  const { names, starts, ids } = buckets(set, review)
  const statuses = FACETS.status.values(set, review)
  const unreviewed = statuses.names.indexOf('unreviewed')
  const counts = new Uint32Array(names.length)
  const reviewed = new Uint32Array(names.length)
  const otherFacets = ~facetBit(name)
  for (let row = 0; row < failures.length; row++) {
    if (failures[row]! & otherFacets) continue
    for (let at = starts[row]!; at < starts[row + 1]!; at++) {
      counts[ids[at]!]!++
      if (statuses.ids[row] !== unreviewed) reviewed[ids[at]!]!++
    }
  }
  const named = query.terms.filter((term) => term.field === name).map((term) => term.value)
  const known = new Set(named.length > 0 ? names.map(spell) : [])
  const shown = [...names, ...new Set(named.filter((value) => !known.has(spell(value))))]
    .map((value, id): FacetValue => ({
      value,
      label: choices?.get(value) ?? value,
      count: counts[id] ?? 0,
      reviewed: reviewed[id] ?? 0,
      choice: named.length > 0 ? choiceIn(query, name, value) : 'off',
    }))
    .filter(({ count, choice }) => count > 0 || choice !== 'off')
  const fixed = [...(choices?.keys() ?? [])]
  if (choices) return shown.sort((a, b) => fixed.indexOf(a.value) - fixed.indexOf(b.value))
  const compare = order?.(review.catalog)
  return shown.sort(
    (a, b) => compare?.(a.value, b.value) ?? (b.count - a.count || compareText(a.value, b.value)),
  )
}
