import { labelOrder } from '../lineage/label-order'
import { type Kind, KINDS } from '../model/kind'
import { valuesOfFacet } from './facets'
import type { Interned } from './interned'
import type { Search } from './search'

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
  const { review } = result
  const lowestFirst = labelOrder(review.catalog)
  return countBars(result, valuesOfFacet(review, 'version', hasTooManyReleases(result)))
    .sort((a, b) => lowestFirst(a.version, b.version))
    .slice(-MOST_BARS)
}

function hasTooManyReleases({ review, failures }: Search): boolean {
  const { ids } = valuesOfFacet(review, 'version')
  const found = new Set<number>()
  for (let entry = 0; entry < ids.length && found.size <= MOST_BARS; entry++)
    if (failures[entry] === 0) found.add(ids[entry]!)
  return found.size > MOST_BARS
}

/** A row counts once in a bar, under the kind of its last entry there. An entry has one version and one kind. */
function countBars({ set, review, failures }: Search, { names, ids }: Interned): Bar[] {
  const kinds = valuesOfFacet(review, 'kind')
  const places = kinds.names.map((kind) => KINDS.indexOf(kind as Kind))
  const counts = new Uint32Array(names.length * KINDS.length)
  const lastRows = new Int32Array(names.length).fill(-1)
  for (let row = 0; row < set.rows.length; row++) {
    for (let entry = set.starts[row + 1]! - 1; entry >= set.starts[row]!; entry--) {
      const bar = ids[entry]!
      if (failures[entry] !== 0 || lastRows[bar] === row) continue
      lastRows[bar] = row
      counts[bar * KINDS.length + places[kinds.ids[entry]!]!]!++
    }
  }
  return names.flatMap((version, id) => {
    const stack = KINDS.map((kind, place) => ({ kind, count: counts[id * KINDS.length + place]! }))
    const total = stack.reduce((sum, { count }) => sum + count, 0)
    return total > 0 ? [{ version, total, kinds: stack.filter(({ count }) => count > 0) }] : []
  })
}
