import { memoize } from '../base/collections'
import { buildOnce, finish, forEachInSteps, mapInSteps, type Steps } from '../base/steps'
import { labelOrder } from '../lineage/label-order'
import type { Catalog } from '../model/catalog'
import { KINDS } from '../model/kind'
import type { Review } from '../model/review'
import { STATUSES } from '../model/triage'
import { versionLabel } from '../model/version'
import { type Column, decidedTexts, fixedTexts } from './columns'
import { authorsOfRow } from './facets'
import type { RowSet } from './rows'
import type { Search } from './search'

export interface Sorting {
  readonly id: SortKey
  readonly desc: boolean
}

interface Ranking {
  /** Each row's place among the distinct values; a row without a value has `size`. */
  readonly ranks: Uint32Array
  readonly size: number
}

interface Order {
  /** What a value is ordered by. Keys are dropped once ranked, so they cost no memory. */
  readonly keyOf?: (value: string) => string
  readonly compareIn?: (catalog: Catalog) => (a: string, b: string) => number
}

/** Ranks the distinct values once, so that each sort after that compares only numbers. */
function rankedBy(
  column: Column<readonly string[]>,
  order: Order = {},
): (set: RowSet, review: Review) => Steps<Ranking> {
  const rankings = new WeakMap<readonly string[], Ranking>()
  return function* (set, review) {
    const values = yield* column.inSteps(set, review)
    return yield* buildOnce(rankings, values, () => rank(values, order, review.catalog))
  }
}

function* rank(values: readonly string[], { keyOf, compareIn }: Order, catalog: Catalog): Steps<Ranking> {
  const keys = keyOf ? yield* mapInSteps(values, keyOf) : values
  const places = new Map<string, number>()
  yield* forEachInSteps(keys.length, (row) => keys[row] && places.set(keys[row], 0))
  const sorted = [...places.keys()].sort(compareIn?.(catalog))
  yield* forEachInSteps(sorted.length, (place) => places.set(sorted[place]!, place))
  const ranks = new Uint32Array(keys.length)
  yield* forEachInSteps(keys.length, (row) => (ranks[row] = places.get(keys[row]!) ?? sorted.length))
  return { ranks, size: sorted.length }
}

function asListed(list: readonly string[]): Order {
  return { compareIn: () => (a, b) => list.indexOf(a) - list.indexOf(b) }
}

/** Quotes, brackets and dashes before a note's first word: `--flag`, `"Quoted"`. */
const LEADING_MARKS = /^[^\p{L}\p{N}]+/u
/** Enough of a note to order it by. */
const SORTED_LENGTH = 80

/** The length of a commit's hash. */
const LONGEST_ID = 40

const RANKINGS = {
  status: rankedBy(
    decidedTexts((_, { status }) => status),
    asListed(STATUSES),
  ),
  note: rankedBy(
    decidedTexts(({ lead }, { wording, text }, { unit }) =>
      unit === 'change' && wording !== null ? text : lead.text,
    ),
    { keyOf: (text) => text.slice(0, SORTED_LENGTH).replace(LEADING_MARKS, '').toLowerCase() },
  ),
  kind: rankedBy(
    decidedTexts((_, { kind }) => kind),
    asListed(KINDS),
  ),
  project: rankedBy(fixedTexts(({ lead }) => lead.release.project)),
  versions: rankedBy(
    fixedTexts(({ entries, lead }) => versionLabel((entries.at(-1) ?? lead).release.version)),
    { compareIn: labelOrder },
  ),
  groups: rankedBy(decidedTexts((_, { groups }) => groups.join().toLowerCase())),
  authors: rankedBy(fixedTexts((row) => authorsOfRow(row).join().toLowerCase())),
  references: rankedBy(
    fixedTexts(({ lead: { refs } }) => (refs.find((ref) => ref.credited) ?? refs[0])?.id ?? ''),
    // Shorter first, which puts numbers in their order.
    { keyOf: (id) => id && id.padStart(LONGEST_ID) },
  ),
}

export type SortKey = keyof typeof RANKINGS

export const SORT_KEYS = Object.keys(RANKINGS) as SortKey[]

/** Does a column's one-time work now, so that the first click on its header need not. */
export function* prepareSort(set: RowSet, review: Review, key: SortKey): Steps {
  yield* RANKINGS[key](set, review)
  yield
  fileOrder(set)
}

/** Rows that tie stand as their last entries do in the files. */
const fileOrder = memoize(({ rows }: RowSet): Uint32Array => {
  const ranks = Uint32Array.from(rows.map(({ entries, lead }) => (entries.at(-1) ?? lead).index))
  const size = ranks.reduce((highest, rank) => Math.max(highest, rank + 1), 0)
  return countingSort(
    ranks.map((_, row) => row),
    { ranks, size },
    false,
  )
})

/** The places of the rows that were found, in order. Rows without a value come last in either direction. */
export function sortRows({ set, review, failures }: Search, sorting: readonly Sorting[]): Uint32Array {
  return sorting.reduceRight<Uint32Array>(
    (rows, { id, desc }) => countingSort(rows, finish(RANKINGS[id](set, review)), desc),
    fileOrder(set).filter((row) => failures[row] === 0),
  )
}

/** Stable, so sorting by the last key first and the first key last sorts by all of them. */
function countingSort(rows: Uint32Array, { ranks, size }: Ranking, descending: boolean): Uint32Array {
  const slotOf = (row: number): number => {
    const rank = ranks[row]!
    return descending && rank < size ? size - 1 - rank : rank
  }
  const starts = new Uint32Array(size + 2)
  for (const row of rows) starts[slotOf(row) + 1]!++
  for (let slot = 1; slot < starts.length; slot++) starts[slot]! += starts[slot - 1]!
  const sorted = new Uint32Array(rows.length)
  for (const row of rows) sorted[starts[slotOf(row)]!++] = row
  return sorted
}
