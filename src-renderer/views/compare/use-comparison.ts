import { advisoriesPassed } from '@shared/compare/advisories'
import { alignSides, type AlignedChange, filterPairs, type Sides, sidesOf } from '@shared/compare/alignment'
import type { Comparison } from '@shared/compare/comparison'
import { filterDependencies } from '@shared/compare/filter-guide'
import { buildGuide } from '@shared/compare/guide'
import { entriesOfGuide } from '@shared/compare/guide-lines'
import { guideRows, nameRows, pairRows, type ComparisonRow } from '@shared/compare/outline'
import { findUpgrade, type Upgrade } from '@shared/compare/upgrade'
import { withUsesFirst } from '@shared/compare/uses'
import type { Change } from '@shared/model/change'
import type { Review } from '@shared/model/review'
import { isFound } from '@shared/query/search'
import { useMemo } from 'react'
import { type Filter, useFilter } from '../../parts/search/use-filter'
import { filterComparison, useCompare } from './compare-store'
import { type NamesModel, useNames } from './use-names'

interface ComparisonModel {
  readonly upgrade: Upgrade
  /** Null for an upgrade guide. */
  readonly sides: Sides | null
  /** The pairs that the filter finds, whichever differences are toggled off. */
  readonly pairs: readonly AlignedChange[]
  readonly filter: Filter
  readonly found: NamesModel
  readonly rows: readonly ComparisonRow[]
}

const showAll = (): boolean => true

/** Each step is kept until what it rests on changes, so that keeping or dropping a change redoes none of them. */
export function useComparison(review: Review, { project, from, to }: Comparison): ComparisonModel {
  const { mode, grouping, earlier, hidden, query, expanded } = useCompare()
  const clustered = useUntilChanged(review, '')
  const arranged = useUntilChanged(
    review,
    useMemo(() => arrangementOf(review), [review]),
  )

  const upgrade = useMemo(() => findUpgrade(clustered, project, from, to), [clustered, project, from, to])
  const sides = useMemo(
    () => (mode === 'sideBySide' ? sidesOf(project, from, to, earlier) : null),
    [mode, project, from, to, earlier],
  )
  const aligned = useMemo(() => sides && alignSides(clustered, sides), [clustered, sides])
  const advisories = useMemo(() => advisoriesPassed(clustered, upgrade), [clustered, upgrade])
  const found = useNames(clustered, upgrade)
  const { names, search: uses } = found
  const guide = useMemo(
    () => (sides ? [] : buildGuide(arranged, upgrade, advisories, grouping)),
    [sides, arranged, upgrade, advisories, grouping],
  )
  const parts = useMemo(
    () => (names && uses ? withUsesFirst(guide, names, uses) : guide),
    [guide, names, uses],
  )

  const within = useMemo(
    () =>
      aligned?.flatMap(({ left, right }) => [left, right].filter((entry) => entry !== null)) ??
      entriesOfGuide(clustered, upgrade, advisories),
    [aligned, clustered, upgrade, advisories],
  )
  const filter = useFilter(review, query, filterComparison, { within })
  const parsed = filter.result.query
  const search = parsed.terms.length > 0 ? filter.result : null
  const shows = useMemo(() => (search ? (change: Change) => isFound(search, change) : showAll), [search])

  const pairs = useMemo(() => filterPairs(aligned ?? [], shows), [aligned, shows])
  const rows = useMemo(() => {
    const toggledOn = pairs.filter((pair) => !hidden.includes(pair.difference))
    if (sides) return pairRows(arranged, toggledOn, expanded)
    if (mode === 'names') {
      const shown = names?.filter(({ steps }) => steps.some(({ change }) => shows(change)))
      return nameRows(shown ?? [], uses, expanded)
    }
    return guideRows(parts, filterDependencies(upgrade.dependencies, parsed), shows, expanded)
  }, [sides, arranged, pairs, hidden, expanded, upgrade, parsed, parts, shows, mode, names, uses])

  return { upgrade, sides, pairs, filter, rows, found }
}

/** The review as it was when its clustering or `signature` last changed. */
function useUntilChanged(review: Review, signature: string): Review {
  // eslint-disable-next-line react-hooks/exhaustive-deps -- Ignoring the rest of the review is the purpose.
  return useMemo(() => review, [review.clustering, signature])
}

/** The decisions that move a change to another place in the list. */
function arrangementOf({ decided, decisionOf }: Review): string {
  return decided
    .filter((change) =>
      decisionOf(change).records.some(({ field }) => field !== 'status' && field !== 'comment'),
    )
    .map((change) => {
      const { kind, actionRequired, groups, wording, records } = decisionOf(change)
      // Choosing the kind that the lead has already still moves a line that reads as another entry.
      const chosen = records.filter(({ field }) => field === 'kind' || field === 'groups').length
      return [change.index, kind, actionRequired, groups[0], wording === null, chosen].join()
    })
    .join('\n')
}
