import { getOrCreate, memoize } from '../base/collections'
import { leadEntryOf } from '../duplicates/clustering/change-of-entries'
import { branchOf } from '../lineage/branches'
import type { Entry } from '../model/catalog'
import type { Change, Clustering, Suggestion } from '../model/change'
import type { Review } from '../model/review'
import type { Edit } from '../model/triage'
import { compareVersions } from '../model/version'
import { decide } from '../triage/decisions'
import { judgePair } from '../triage/verdicts'

/** A suggestion to judge, or an automatic merge to check. */
export interface InboxItem {
  /** Stays the same through verdicts on other items. */
  readonly id: string
  readonly score: number
  /** The two that are suggested, or all that were merged. */
  readonly entries: readonly Entry[]
  readonly changes: readonly Change[]
}

export type SuggestionItem = Suggestion & Pick<InboxItem, 'id'>

/** Most confident first. */
export const suggestionItems = memoize((clustering: Clustering): readonly SuggestionItem[] =>
  clustering.suggestions.map(({ entries, changes, score, reason }) => {
    return { id: `${entries[0].id} ${entries[1].id}`, entries, changes, score, reason }
  }),
)

/** Least certain first, then newest first. */
export const mergeItems = memoize(({ changes, certaintyOf }: Clustering): readonly InboxItem[] => {
  const items: InboxItem[] = []
  for (const change of changes.toReversed()) {
    const score = certaintyOf(change)
    if (score !== null) items.push({ id: change.id, score, entries: change.entries, changes: [change] })
  }
  return items.sort((a, b) => a.score - b.score)
})

/** How many items touch each branch, newest branch first. */
export function countByBranch(items: readonly InboxItem[]): Map<string, number> {
  const tallies = new Map<string, { total: number; last: InboxItem | null }>()
  for (const item of items) {
    for (const change of item.changes) {
      for (const { release } of change.entries) {
        const tally = getOrCreate(tallies, branchOf(release), () => ({ total: 0, last: null }))
        if (tally.last !== item) tally.total++
        tally.last = item
      }
    }
  }
  return new Map(
    [...tallies].sort(([a], [b]) => compareVersions(b, a)).map(([branch, { total }]) => [branch, total]),
  )
}

/** The skipped items go last, in the order that they were skipped. */
export function skippedLast<Item extends InboxItem>(
  items: readonly Item[],
  skipped: readonly string[],
): readonly Item[] {
  if (skipped.length === 0) return items
  const turns = new Map(skipped.map((id, turn) => [id, turn]))
  const waiting = items.filter(({ id }) => turns.has(id)).sort((a, b) => turns.get(a.id)! - turns.get(b.id)!)
  return items.filter(({ id }) => !turns.has(id)).concat(waiting)
}

/**
 * The suggestions that can be accepted together. Each change takes part once, since a chain of suggestions could
 * join two changes that nobody has seen side by side.
 */
export function acceptable(items: readonly SuggestionItem[], minScore: number): SuggestionItem[] {
  const taken = new Set<Change>()
  return items.filter(({ score, changes: [a, b] }) => {
    if (score < minScore || taken.has(a) || taken.has(b)) return false
    taken.add(a).add(b)
    return true
  })
}

/** Accepts a suggestion and says how the merged change reads. Wording that it would have anyway is not stored. */
export function acceptWorded(review: Review, { entries, changes }: Suggestion, markdown: string): Edit[] {
  const wording = markdown.trim()
  const natural = leadEntryOf(changes.flatMap((change) => change.entries)).markdown.trim()
  return [
    ...judgePair(...entries, true),
    ...decide(review, changes, { wording: wording === '' || wording === natural ? null : wording }),
  ]
}
