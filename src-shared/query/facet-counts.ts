import { compareText } from '../base/collections'
import { type Choice, choiceIn } from './edit-query'
import { type FacetName, FACETS, spell, testOf, valuesOfFacet } from './facets'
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
export function countFacet(result: Search, name: FacetName): FacetValue[] {
  const { choices, order } = FACETS[name]
  const { names, counts, reviewed } = tally(result, name)
  const { review, query } = result
  const named = query.terms.filter((term) => term.field === name).map((term) => term.value)
  const known = new Set(named.length > 0 ? names.map(spell) : [])
  const listed = names.map((value, id) => ({ value, count: counts[id]!, reviewed: reviewed[id]! }))
  // A term may be finer or wider than any listed value, as `1.2.3` and `>=1.2` are beside `1.2`.
  const typed = [...new Set(named.filter((value) => !known.has(spell(value))))].map((value) => {
    const own = tally(result, name, value)
    return { value, count: own.counts[0] ?? 0, reviewed: own.reviewed[0] ?? 0 }
  })
  const shown = [...listed, ...typed]
    .map(({ value, count, reviewed }): FacetValue => ({
      value,
      label: choices?.get(value) ?? value,
      count,
      reviewed,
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

interface Tally {
  readonly names: readonly string[]
  readonly counts: Uint32Array
  readonly reviewed: Uint32Array
}

/** A row counts once for each value of its entries that pass the other facets. Given a term, its values count as one, the first. */
function tally({ review, set, failures }: Search, name: FacetName, term?: string): Tally {
  const { names, starts, ids } = valuesOfFacet(review, name, term === undefined)
  const matches = term === undefined ? null : names.map(testOf(name, term, review.catalog))
  const statuses = valuesOfFacet(review, 'status')
  const unreviewed = statuses.names.indexOf('unreviewed')
  const isOfEntries = FACETS[name].about === 'entry'
  const otherFacets = ~facetBit(name)
  const counts = new Uint32Array(names.length)
  const reviewed = new Uint32Array(names.length)
  const lastRows = new Int32Array(names.length).fill(-1)
  for (let row = 0; row < set.rows.length; row++) {
    for (let place = set.starts[row]!; place < set.starts[row + 1]!; place++) {
      if (failures[place]! & otherFacets) continue
      const change = set.unit === 'change' ? row : set.rows[row]!.change.index
      const holder = isOfEntries ? place : change
      for (let at = starts[holder]!; at < starts[holder + 1]!; at++) {
        if (matches && !matches[ids[at]!]) continue
        const id = matches ? 0 : ids[at]!
        if (lastRows[id] === row) continue
        lastRows[id] = row
        counts[id]!++
        if (statuses.ids[change] !== unreviewed) reviewed[id]!++
      }
    }
  }
  return { names, counts, reviewed }
}
