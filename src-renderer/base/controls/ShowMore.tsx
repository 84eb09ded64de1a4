import { formatNumber } from '@shared/base/count'
import { type ReactElement, useState } from 'react'

/** The start of a long list, and a button that shows more of it (null once all is shown). */
export function useShowMore<T>(
  items: readonly T[],
  first: number,
  step = 100,
): [readonly T[], ReactElement | null] {
  const [limit, setLimit] = useState(first)
  const hidden = items.length - limit
  if (hidden <= 0) return [items, null]
  return [
    items.slice(0, limit),
    <button type="button" className="link-button small show-more" onClick={() => setLimit(limit + step)}>
      {hidden > step ? `Show ${step} more of ${formatNumber(hidden)}` : `Show ${hidden} more`}
    </button>,
  ]
}
