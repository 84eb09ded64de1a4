import type { Review } from '../model/review'
import { decidedTexts } from './columns'
import type { Term } from './parse-query'
import type { Row, RowSet } from './rows'
import { textFinder } from './text-finder'

/** All the text that a row is searched by, each part once. Line breaks keep a phrase from running across two parts. */
export const searchText = decidedTexts(({ entries }, { wording, text, comment }) => {
  const parts = new Set([wording === null ? '' : text, comment ?? ''])
  for (const entry of entries) {
    parts.add(entry.text)
    for (const author of entry.authors) parts.add(author)
    for (const ref of entry.refs) parts.add(ref.id)
  }
  return [...parts].join('\n').toLowerCase()
})

/** Runs of blanks, and the backticks of text that was pasted from a changelog. */
const BLANKS = /\s+/g
const BACKTICKS = /`/g

export function needleOf(term: Term): string {
  return term.value.toLowerCase().replace(BACKTICKS, '').replace(BLANKS, ' ')
}

/** Commits are named by any start of their hash, from this length up. */
const SHORTEST_HASH = 7

function cites({ entries }: Row, wanted: string): boolean {
  return entries.some(({ refs }) =>
    refs.some(({ type, id }) =>
      type === 'commit' && wanted.length >= SHORTEST_HASH
        ? id.startsWith(wanted) || wanted.startsWith(id)
        : id.length === wanted.length && id.toLowerCase() === wanted,
    ),
  )
}

/** Tests a row, by its place, against a query's words, phrases and references. Null when it has none. */
export function textTest(
  set: RowSet,
  review: Review,
  terms: readonly Term[],
): ((row: number) => boolean) | null {
  const words = terms
    .filter(({ field }) => field === 'text')
    .map((term) => ({ holds: textFinder(searchText(set, review), needleOf(term)), negated: term.negated }))
  const refs = terms.filter(({ field }) => field === 'ref')
  if (words.length + refs.length === 0) return null
  const idsOf = (negated: boolean): string[] => refs.filter((term) => term.negated === negated).map(needleOf)
  const [wanted, unwanted] = [idsOf(false), idsOf(true)]
  return (row) =>
    words.every(({ holds, negated }) => holds(row) !== negated) &&
    (wanted.length === 0 || wanted.some((id) => cites(set.rows[row]!, id))) &&
    !unwanted.some((id) => cites(set.rows[row]!, id))
}
