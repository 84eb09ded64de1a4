import { type FacetName, FACETS, spell } from './facets'
import { parseQuery, printTerm, type Query, type Term } from './parse-query'

export type Choice = 'on' | 'excluded' | 'off'

function names(field: FacetName, value: string): (term: Term) => boolean {
  return (term) => term.field === field && spell(term.value) === spell(value)
}

/** How a query stands on one value of a facet. */
export function choiceIn(query: Query, field: FacetName, value: string): Choice {
  const term = query.terms.find(names(field, value))
  return !term ? 'off' : term.negated ? 'excluded' : 'on'
}

/** The query with that choice made. The rest stays as the user typed it. */
export function choose(source: string, field: FacetName, value: string, choice: Choice): string {
  const added =
    choice === 'off' ? [] : [{ field, value: spellFor(field, value), negated: choice === 'excluded' }]
  return replaceTerms(source, names(field, value), added)
}

/** The query with this value in place of all its others for the facet. */
export function chooseOnly(source: string, field: FacetName, value: string): string {
  const term = { field, value: spellFor(field, value), negated: false }
  return replaceTerms(source, (other) => other.field === field, [term])
}

export function spellFor(field: FacetName, value: string): string {
  return FACETS[field].verbatim ? value : spell(value)
}

function replaceTerms(source: string, isRemoved: (term: Term) => boolean, added: readonly Term[]): string {
  const kept = parseQuery(source).pieces.flatMap(({ start, endExclusive, terms, problem }) =>
    terms.some(isRemoved) || (problem && terms.length > 0)
      ? terms.filter((term) => !isRemoved(term)).map(printTerm)
      : [source.slice(start, endExclusive)],
  )
  return [...kept, ...added.map(printTerm)].join(' ')
}
