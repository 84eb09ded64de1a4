import { builtTimelines } from '../names/history/timeline'
import { spellFor } from './edit-query'
import { countFacet } from './facet-counts'
import { FACET_NAMES, type FacetName, FACETS, spell, valuesOfFacet } from './facets'
import { asksForNames } from './names'
import { printTerm } from './parse-query'
import type { Search } from './search'

export interface Completion {
  readonly label: string
  readonly detail: string
  /** The whole query once this is chosen, and where the caret then stands. */
  readonly source: string
  readonly caret: number
}

/** `-kind:fe`, `version:>=1.3`, `gro`. */
const UNFINISHED = /^(-?)([a-z]*)(?::([<>]?=?)([^"]*))?$/i
/** One letter starts too many ordinary words to be taken for a field. */
const SHORTEST_FIELD_START = 2
const MOST_COMPLETIONS = 8

/** Ways to finish the field or the value that ends at the caret. */
export function complete(result: Search, source: string, caret: number): Completion[] {
  const piece = result.query.pieces.find(({ endExclusive }) => endExclusive === caret)
  const match = piece && UNFINISHED.exec(source.slice(piece.start, caret))
  if (!piece || !match) return []
  const [, minus, name = '', operator = '', typed] = match
  const completion = (label: string, detail: string, text: string): Completion => {
    const before = source.slice(0, piece.start) + minus + text
    return { label, detail, source: before + source.slice(caret), caret: before.length }
  }
  if (typed === undefined) {
    return FACET_NAMES.filter(
      (field) => name.length >= SHORTEST_FIELD_START && field.startsWith(name.toLowerCase()),
    ).map((field) => completion(`${field}:`, FACETS[field].label, `${field}:`))
  }
  const field = FACET_NAMES.find((known) => known === name.toLowerCase())
  if (!field) return []
  return valuesLike(result, field, spell(typed)).map((value) => {
    const spelled = spellFor(field, value)
    const term = printTerm({ field, value: operator + spelled, negated: false })
    const label = FACETS[field].choices?.get(value) ?? value
    return completion(spelled, spell(label) === spell(spelled) ? '' : label, `${term} `)
  })
}

/** Values that start with what was typed, then those that hold it; none once it is the only one. */
function valuesLike(result: Search, field: FacetName, typed: string): string[] {
  const { choices, buckets, order } = FACETS[field]
  // A keystroke does not wait for every note's names to be read.
  const isReady = !asksForNames(`${field}:`) || builtTimelines.has(result.review.clustering)
  // The counts take in the term that is being typed, which completes nothing.
  const listed = new Set(isReady ? valuesOfFacet(result.review, field, true).names : [])
  const counted = isReady
    ? countFacet(result, field).filter(({ value, count }) => count > 0 && listed.has(value))
    : []
  const finer = buckets
    ? valuesOfFacet(result.review, field).names.toSorted(order?.(result.review.catalog))
    : []
  const all = [...new Set(choices?.keys() ?? [...counted.map(({ value }) => value), ...finer])]
  const starting = all.filter((value) => spell(value).startsWith(typed))
  const holding = buckets ? [] : all.filter((value) => spell(value).indexOf(typed) > 0)
  const found = [...starting, ...holding]
  return found.every((value) => spell(value) === typed) ? [] : found.slice(0, MOST_COMPLETIONS)
}
