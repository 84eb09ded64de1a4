import { formatNumber } from '@shared/base/count'
import { choose, chooseOnly } from '@shared/query/edit-query'
import { countByBranch, type InboxItem } from '@shared/query/inbox'
import { type ReactElement, useMemo } from 'react'
import { focusList } from '../../base/controls/focus-list'
import type { Filter } from '../../parts/search/use-filter'

interface BranchFilterProps {
  /** The whole queue. */
  readonly items: readonly InboxItem[]
  readonly filter: Filter
}

/** Edits the filter's `version:` terms. It stands in for the facets, which count every change again at each verdict. */
export function BranchFilter({
  items,
  filter: { source, result, onChange },
}: BranchFilterProps): ReactElement {
  const counts = useMemo(() => countByBranch(items), [items])
  const terms = result.query.terms.filter((term) => term.field === 'version')
  const chosen = terms.map(({ value, negated }) => (negated ? `not ${value}` : value)).join(', ')
  const pick = (branch: string): void => {
    onChange(
      branch === ''
        ? terms.reduce((rest, { value }) => choose(rest, 'version', value, 'off'), source)
        : chooseOnly(source, 'version', branch),
    )
    focusList()
  }
  return (
    <select
      className="branch-filter"
      aria-label="Version"
      value={chosen}
      onChange={({ target }) => pick(target.value)}
    >
      <option value="">All versions</option>
      {chosen !== '' && !counts.has(chosen) && <option>{chosen}</option>}
      {Array.from(counts, ([branch, total]) => (
        <option key={branch} value={branch}>
          {branch} ({formatNumber(total)})
        </option>
      ))}
    </select>
  )
}
