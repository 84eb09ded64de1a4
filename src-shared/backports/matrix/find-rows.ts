import type { Term } from '../../query/parse-query'
import { isFound, markerOf, type Search, WANTED } from '../../query/search'
import type { MatrixRow } from './matrix'

/** Makes a test of whether a search finds a row. Work with no note has words, a kind and a reference, and no other facet. */
export function rowFinder(search: Search): (row: MatrixRow) => boolean {
  const { terms } = search.query
  const markKind = markerOf(
    'kind',
    terms.filter(({ field }) => field === 'kind'),
    search.review.catalog,
  )
  return ({ text, kind, trail: { changes, works } }) => {
    if (changes.length > 0) return changes.some((change) => isFound(search, change))
    const has = ({ field, value }: Term): boolean => {
      if (field === 'ref')
        return works.some(
          ({ pull, commits }) => pull === value || commits.some(({ hash }) => hash.startsWith(value)),
        )
      return field === 'text' && text.toLowerCase().includes(value.toLowerCase())
    }
    return (
      markKind(kind) === WANTED && terms.every((term) => term.field === 'kind' || has(term) !== term.negated)
    )
  }
}
