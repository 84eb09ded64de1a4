import { formatNumber } from '@shared/base/count'
import { isFound } from '@shared/query/search'
import { type ReactElement, useMemo } from 'react'
import { useWorkspace } from '../../state/workspace/workspace-store'
import type { Inbox } from './use-inbox'

/** How many of the suggestions that the filter finds are settled. */
export function Progress({ inbox: { filter, items } }: { readonly inbox: Inbox }): ReactElement {
  const { result } = filter
  const { review } = result
  const { suggestions } = useWorkspace((state) => state.linkage)
  const total = useMemo(() => {
    const found = (entry: number): boolean =>
      isFound(result, review.clustering.changeOf(review.catalog.entries[entry]!))
    return suggestions.filter((link) => found(link[0]) || found(link[1])).length
  }, [review, result, suggestions])
  const settled = total - items.length
  return (
    <span className="row muted small numeric">
      <progress className="meter" aria-label="Suggestions settled" value={settled} max={total || 1} />
      {formatNumber(settled)} of {formatNumber(total)} settled
    </span>
  )
}
