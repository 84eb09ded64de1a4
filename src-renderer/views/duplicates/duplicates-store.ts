import type { Entry } from '@shared/model/catalog'
import type { InboxItem } from '@shared/query/inbox'
import { findEntry } from '@shared/triage/anchors'
import { useTriage } from '../../state/triage/triage-store'
import { createViewStore } from '../../state/workspace/view-store'
import { useWorkspace } from '../../state/workspace/workspace-store'

export type Queue = 'suggestions' | 'merges'

interface DuplicatesState {
  readonly queue: Queue
  readonly source: string
  /** The current item is the first that holds all of these. */
  readonly cursor: readonly Entry[]
  /** Stands in where none does, so that an item's place goes to the next when it is settled. */
  readonly position: number
  /** Item ids, in the order skipped. */
  readonly skipped: readonly string[]
  /** True while the current item's wording is being edited. */
  readonly editing: boolean
}

const TOP = { cursor: [], position: 0 }

export const useDuplicates = createViewStore<DuplicatesState>(
  'duplicates',
  { queue: 'suggestions', source: '', skipped: [], editing: false, ...TOP },
  {
    remember: ['source'],
    carry: ({ cursor }, counterpart) => ({ cursor: cursor.flatMap((entry) => counterpart(entry) ?? []) }),
  },
)

export function showQueue(queue: Queue): void {
  useDuplicates.setState({ queue, ...TOP })
}

export function filterQueue(source: string): void {
  useDuplicates.setState({ source, ...TOP })
}

/** -1 for an empty queue. */
export function currentIndex(
  items: readonly InboxItem[],
  { cursor, position }: Pick<DuplicatesState, 'cursor' | 'position'>,
): number {
  const found =
    cursor.length === 0
      ? -1
      : items.findIndex((item) => cursor.every((entry) => item.entries.includes(entry)))
  return found >= 0 ? found : Math.min(position, items.length - 1)
}

export function moveToItem(items: readonly InboxItem[], position: number): void {
  useDuplicates.setState({ position, cursor: items[position]?.entries.slice(0, 2) ?? [] })
}

/** Call before the item at `index` is settled. */
export function leave(index: number): void {
  useDuplicates.setState({ cursor: [], position: index })
}

export function skip(items: readonly InboxItem[], index: number): void {
  const { id } = items[index]!
  leave(index === items.length - 1 ? 0 : index)
  useDuplicates.setState(({ skipped }) => ({ skipped: [...skipped.filter((other) => other !== id), id] }))
}

useTriage.subscribe(({ revisited }, last) => {
  const catalog = useWorkspace.getState().review?.catalog
  const entry = revisited && revisited !== last.revisited && catalog && findEntry(catalog, revisited.anchor)
  if (entry) useDuplicates.setState({ cursor: [entry] })
})
