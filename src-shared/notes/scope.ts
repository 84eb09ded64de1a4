import type { Change, Clustering } from '../model/change'
import { getOrCreate, groupBy, memoize } from '../model/collections'
import type { FilterRange, Range } from '../model/draft'
import { InputError } from '../model/errors'
import type { Review } from '../model/review'
import { findChanges } from '../query/find-changes'
import { parseQuery } from '../query/parse-query'
import type { Member, Scope } from './member'
import { releaseScope } from './release-scope'
import { upgradeScope } from './upgrade-scope'

/** Only a filter depends on decisions, so other ranges are resolved once for each clustering. */
const resolved = memoize<Clustering, WeakMap<readonly Range[], Scope>>(() => new WeakMap())

/** Throws an `InputError` for a project, version or query that the files do not bear out. */
export function resolveScope(review: Review, ranges: readonly Range[]): Scope {
  const resolve = (): Scope => combine(ranges.map((range) => resolveRange(review, range)))
  if (ranges.some((range) => range.type === 'filter')) return resolve()
  return getOrCreate(resolved(review.clustering), ranges, resolve)
}

function resolveRange(review: Review, range: Range): Scope {
  switch (range.type) {
    case 'release':
      return releaseScope(review, range)
    case 'upgrade':
      return upgradeScope(review, range)
    case 'filter':
      return filterScope(review, range)
  }
}

const wholeChange = memoize((change: Change): Member => ({
  change,
  entries: change.entries,
  entry: change.lead,
  shippedIn: null,
  aside: null,
}))

function filterScope(review: Review, { query }: FilterRange): Scope {
  // The table forgives a mistake as it is typed. A published document must not rest on one.
  const problem = parseQuery(query).pieces.find((piece) => piece.problem)?.problem
  if (problem) throw new InputError(`The filter has a mistake. ${problem}`)
  return { members: findChanges(review, query).map(wholeChange), spans: [], warnings: [] }
}

function combine(scopes: readonly Scope[]): Scope {
  const byChange = groupBy(
    scopes.flatMap((scope) => scope.members),
    (member) => member.change,
  )
  return {
    members: [...byChange.values()].map((members) => members.reduce(mergeMembers)),
    spans: scopes.flatMap((scope) => scope.spans),
    warnings: scopes.flatMap((scope) => scope.warnings),
  }
}

/** A change is news if it is news in any range. */
function mergeMembers(first: Member, second: Member): Member {
  return {
    ...first,
    entries: [...first.entries, ...second.entries],
    shippedIn: second.shippedIn && first.shippedIn,
    aside: second.aside && first.aside,
  }
}
