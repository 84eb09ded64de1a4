import { distinct, groupBy, memoize } from '../../base/collections'
import type { Clustering } from '../../model/change'
import type { FilterRange, Range } from '../../model/draft'
import type { Review } from '../../model/review'
import type { Triage } from '../../model/triage'
import { findChanges } from '../../query/find-changes'
import type { Row } from '../../query/rows'
import { queryFromStore } from '../../query/stored-query'
import { parseStrictly } from '../../query/strict-filter'
import type { Member, Scope } from './member'
import { releaseScope } from './release-scope'
import { upgradeScope } from './upgrade-scope'

interface Resolved {
  readonly decisions: Triage['decision']
  readonly parts: readonly Scope[]
  readonly scope: Scope
}

/** A draft is composed again at every key that decides something, and its scope is nearly always as it was. */
const lastResolved = memoize<Clustering, WeakMap<readonly Range[], Resolved>>(() => new WeakMap())

/** Throws an `InputError` for a project, version or query that the files do not bear out. */
export function resolveScope(review: Review, ranges: readonly Range[]): Scope {
  const cache = lastResolved(review.clustering)
  const last = cache.get(ranges)
  const decisions = review.triage.decision
  if (last?.decisions === decisions) return last.scope
  const parts = ranges.map((range, index) => {
    const known = last?.parts[index]
    // Only a filter depends on decisions.
    if (known && range.query === undefined) return known
    const part = resolveRange(review, range)
    return known && sameItems(known.members, part.members) ? known : part
  })
  const scope = last && sameItems(last.parts, parts) ? last.scope : combine(parts)
  cache.set(ranges, { decisions, parts, scope })
  return scope
}

function sameItems<T>(a: readonly T[], b: readonly T[]): boolean {
  return a.length === b.length && a.every((item, index) => item === b[index])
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

const memberOfRow = memoize(({ change, entries, lead }: Row): Member => ({
  change,
  entries,
  entry: lead,
  shippedIn: null,
  aside: null,
}))

function filterScope(review: Review, { query }: FilterRange): Scope {
  parseStrictly(query)
  return {
    members: findChanges(review, queryFromStore(review, query)).map(memberOfRow),
    spans: [],
    releases: [],
    caveats: [],
    warnings: [],
  }
}

function combine(scopes: readonly Scope[]): Scope {
  if (scopes.length === 1) return scopes[0]!
  const byChange = groupBy(
    scopes.flatMap((scope) => scope.members),
    (member) => member.change,
  )
  return {
    members: [...byChange.values()].map((members) => members.reduce(mergeMembers)),
    spans: scopes.flatMap((scope) => scope.spans),
    releases: scopes.flatMap((scope) => scope.releases),
    caveats: distinct(scopes.flatMap((scope) => scope.caveats)),
    warnings: scopes.flatMap((scope) => scope.warnings),
  }
}

/** A change is news if it is news in any range. */
function mergeMembers(first: Member, second: Member): Member {
  return {
    ...first,
    entries: [...first.entries, ...second.entries],
    shippedIn: second.shippedIn && first.shippedIn,
    unrepeated:
      first.unrepeated === 'continues'
        ? second.unrepeated && 'continues'
        : first.unrepeated && second.unrepeated,
    aside: second.aside && first.aside,
    inGuide:
      (first.inGuide?.standing ?? 'gained') === 'gained' || second.aside ? first.inGuide : second.inGuide,
  }
}
