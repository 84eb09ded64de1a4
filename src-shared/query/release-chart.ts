import { labelOrder } from '../lineage/label-order'
import { type Kind, KINDS } from '../model/kind'
import { FACETS } from './facets'
import type { Interned } from './interned'
import { markerOf, type Search, WANTED } from './search'

export interface Bar {
  /** A version, or a branch where the releases are too many to draw. */
  readonly version: string
  readonly total: number
  readonly kinds: readonly { readonly kind: Kind; readonly count: number }[]
}

/** More bars than this are too thin to click. */
const MOST_BARS = 64

/** The rows found, by release and kind, oldest first. With too many releases: by branch, the newest ones. */
export function chartReleases(result: Search): Bar[] {
  const { catalog } = result.review
  const { values, buckets = values } = FACETS.version
  const lowestFirst = labelOrder(catalog)
  // A backport is also in releases that the query did not ask for, which would only clutter the chart.
  const mark = markerOf(
    'version',
    result.query.terms.filter(({ field }) => field === 'version'),
    catalog,
  )
  const isAsked = ({ version }: Bar): boolean => mark(version) === WANTED
  const barsBy = (column: typeof values): Bar[] =>
    countBars(result, column(result.set, result.review)).filter(isAsked)
  const releases = barsBy(values)
  return (releases.length <= MOST_BARS ? releases : barsBy(buckets))
    .sort((a, b) => lowestFirst(a.version, b.version))
    .slice(-MOST_BARS)
}

function countBars({ set, review, failures }: Search, { names, starts, ids }: Interned): Bar[] {
  const kinds = FACETS.kind.values(set, review)
  const places = kinds.names.map((kind) => KINDS.indexOf(kind as Kind))
  const counts = new Uint32Array(names.length * KINDS.length)
  for (let row = 0; row < failures.length; row++) {
    if (failures[row] !== 0) continue
    const place = places[kinds.ids[row]!]!
    for (let at = starts[row]!; at < starts[row + 1]!; at++) counts[ids[at]! * KINDS.length + place]!++
  }
  return names.flatMap((version, id) => {
    const stack = KINDS.map((kind, place) => ({ kind, count: counts[id * KINDS.length + place]! }))
    const total = stack.reduce((sum, { count }) => sum + count, 0)
    return total > 0 ? [{ version, total, kinds: stack.filter(({ count }) => count > 0) }] : []
  })
}
