import { compareText, getOrCreate, memoize } from '../base/collections'
import { buildOnce, forEachInSteps, mapInSteps, type Steps } from '../base/steps'
import { labelOrder } from '../lineage/label-order'
import type { Catalog } from '../model/catalog'
import type { Clustering } from '../model/change'
import { KINDS } from '../model/kind'
import type { Review } from '../model/review'
import { STATUSES } from '../model/triage'
import { type Column, decidedTexts, fixedTexts } from './columns'
import { type FacetName, FACETS } from './facets'
import type { Interned } from './interned'
import { rowSetOf, type Unit } from './rows'

/** The distinct values of a column are ranked once, so that each sort after that compares only numbers. */
export interface Ranking {
  /** The rank of the entry at a place in the set by entry. One without a value has `size`. */
  readonly rankAt: (place: number) => number
  readonly size: number
}

interface Order {
  /** What a value is ordered by. Keys are dropped once ranked, so they cost no memory. */
  readonly keyOf?: (value: string) => string
  readonly compareIn?: (catalog: Catalog) => (a: string, b: string) => number
}

function* rank(values: readonly string[], { keyOf, compareIn }: Order, catalog: Catalog): Steps<Ranking> {
  const keys = keyOf ? yield* mapInSteps(values, keyOf) : values
  const places = new Map<string, number>()
  yield* forEachInSteps(keys.length, (row) => keys[row] && places.set(keys[row], 0))
  const sorted = [...places.keys()].sort(compareIn?.(catalog))
  yield* forEachInSteps(sorted.length, (place) => places.set(sorted[place]!, place))
  const ranks = new Uint32Array(keys.length)
  yield* forEachInSteps(keys.length, (row) => (ranks[row] = places.get(keys[row]!) ?? sorted.length))
  return rankingOf(ranks, sorted.length)
}

/** Made apart from `rank`, whose keys it would otherwise keep alive. */
function rankingOf(ranks: Uint32Array, size: number): Ranking {
  return { rankAt: (place) => ranks[place]!, size }
}

function rankedBy(column: Column<readonly string[]>, order: Order): (review: Review) => Steps<Ranking> {
  const rankings = new WeakMap<readonly string[], Ranking>()
  return function* (review) {
    const values = yield* column.inSteps(rowSetOf(review, 'entry'), review)
    return yield* buildOnce(rankings, values, () => rank(values, order, review.catalog))
  }
}

/** By an entry's first value of a facet. The facet has numbered its values already, so only those need a rank. */
function rankedByFacet(name: FacetName, order: Order = {}): (review: Review) => Steps<Ranking> {
  const ofNames = new WeakMap<readonly string[], Ranking>()
  const ofColumns = new WeakMap<Interned, Ranking>()
  const { about, values } = FACETS[name]
  return function* (review) {
    const column = yield* values.inSteps(rowSetOf(review, about), review)
    const { names, starts, ids } = column
    const { rankAt: rankOfId, size } = yield* buildOnce(ofNames, names, () =>
      rank(names, order, review.catalog),
    )
    const entries = rowSetOf(review, 'entry').rows
    const rankAt = (place: number): number => {
      const row = about === 'entry' ? place : entries[place]!.change.index
      return starts[row] === starts[row + 1] ? size : rankOfId(ids[starts[row]!]!)
    }
    return getOrCreate(ofColumns, column, () => ({ rankAt, size }))
  }
}

function asListed(list: readonly string[]): Order {
  return { compareIn: () => (a, b) => list.indexOf(a) - list.indexOf(b) }
}

/** Quotes, brackets and dashes before a note's first word: `--flag`, `"Quoted"`. */
const LEADING_MARKS = /^[^\p{L}\p{N}]+/u
/** Enough of a note to order it by. */
const SORTED_LENGTH = 80

const IN_ANY_CASE: Order = { keyOf: (value) => value.toLowerCase() }
const BY_FIRST_WORDS: Order = {
  keyOf: (text) => text.slice(0, SORTED_LENGTH).replace(LEADING_MARKS, '').toLowerCase(),
}
/** This puts numbers in their order. */
const SHORTER_FIRST: Order = { compareIn: () => (a, b) => a.length - b.length || compareText(a, b) }

/** A change's row shows the user's wording, and an entry's row shows what its file says. */
const NOTE_RANKINGS = {
  change: rankedBy(
    decidedTexts(({ lead }, { wording, text }) => (wording === null ? lead.text : text)),
    BY_FIRST_WORDS,
  ),
  entry: rankedBy(
    fixedTexts(({ lead }) => lead.text),
    BY_FIRST_WORDS,
  ),
}

/** One for each column of the table. It answers the same object for as long as the column's values stay as they are. */
export const RANKINGS = {
  status: rankedByFacet('status', asListed(STATUSES)),
  note: (review: Review, unit: Unit) => NOTE_RANKINGS[unit](review),
  kind: rankedByFacet('kind', asListed(KINDS)),
  project: rankedByFacet('project'),
  versions: rankedByFacet('version', { compareIn: labelOrder }),
  date: rankedByFacet('since'),
  groups: rankedByFacet('group', IN_ANY_CASE),
  authors: rankedByFacet('author', IN_ANY_CASE),
  references: rankedBy(
    fixedTexts(({ lead: { refs } }) => (refs.find((ref) => ref.credited) ?? refs[0])?.id ?? ''),
    SHORTER_FIRST,
  ),
}

/** As the entries stand in the files. */
export const fileRanking = memoize((clustering: Clustering): Ranking => {
  const ranks = Uint32Array.from(rowSetOf({ clustering }, 'entry').rows.map(({ lead }) => lead.index))
  return rankingOf(
    ranks,
    ranks.reduce((highest, rank) => Math.max(highest, rank + 1), 0),
  )
})
