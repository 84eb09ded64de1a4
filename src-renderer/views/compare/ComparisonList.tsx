import type { ComparisonRow } from '@shared/compare/outline'
import type { Change } from '@shared/model/change'
import type { Review } from '@shared/model/review'
import { useVirtualizer } from '@tanstack/react-virtual'
import { type MouseEvent, type ReactElement, useCallback, useEffect, useRef } from 'react'
import { CommandMenu } from '../../base/commands/CommandMenu'
import { focusList } from '../../base/controls/focus-list'
import { TRIAGE_MENU } from '../../parts/selection/use-triage-commands'
import { moveToRow, setExpanded, toggleSelected, useCompare } from './compare-store'
import './outline.css'
import { RowContent } from './RowContent'
import { useComparisonCommands } from './use-comparison-commands'

/** Rows are as tall as their notes, and are measured once shown. These are the usual heights. */
const USUAL_HEIGHTS: Record<ComparisonRow['type'], number> = {
  heading: 32,
  line: 48,
  folded: 30,
  dependency: 30,
  pair: 68,
  name: 30,
}
/** Rows drawn beyond each edge, so that a scroll shows no blank before the next render. */
const OVERSCAN = 16

interface OutlineProps {
  /** When it changes, the list scrolls back to its current row. */
  readonly listKey: string
  readonly review: Review
  readonly rows: readonly ComparisonRow[]
  readonly cursor: number
  readonly selection: readonly Change[]
  readonly pattern: RegExp | null
}

/** The list of every mode. A pair is one row, so the two columns cannot drift apart. */
export function ComparisonList({
  listKey,
  review,
  rows,
  cursor,
  selection,
  pattern,
}: OutlineProps): ReactElement {
  const scroller = useRef<HTMLDivElement>(null)
  const { selected, reveal } = useCompare()
  const atTop = useCompare((state) => state.cursor === null)
  const list = useVirtualizer({
    count: rows.length,
    getScrollElement: () => scroller.current,
    estimateSize: (index) => USUAL_HEIGHTS[rows[index]!.type],
    getItemKey: useCallback((index: number) => rows[index]!.key, [rows]),
    overscan: OVERSCAN,
    // Rendering then has a task of its own, apart from the frame's layout and painting.
    useFlushSync: false,
  })
  const items = list.getVirtualItems()
  const rowsInView = list.range ? list.range.endIndex - list.range.startIndex : 0
  useComparisonCommands(review, rows, cursor, selection, Math.max(1, rowsInView))

  useEffect(focusList, [])
  useEffect(() => {
    if (atTop) list.scrollToOffset(0)
    else list.scrollToIndex(cursor, reveal)
  }, [list, listKey, atTop, cursor, reveal])

  return (
    <div
      ref={scroller}
      className="compare-list"
      role="tree"
      aria-label="Comparison"
      aria-multiselectable
      aria-activedescendant={items.some(({ index }) => index === cursor) ? rowId(cursor) : undefined}
      tabIndex={0}
      data-list
    >
      <CommandMenu groups={TRIAGE_MENU}>
        <div style={{ height: list.getTotalSize() }}>
          <div style={{ transform: `translateY(${items[0]?.start ?? 0}px)` }}>
            {items.map(({ key, index }) => {
              const row = rows[index]!
              const decision = row.change && review.decisionOf(row.change)
              const isSelected = row.change !== undefined && selected.has(row.change.id)
              return (
                <div
                  key={key}
                  ref={list.measureElement}
                  id={rowId(index)}
                  className={`compare-row ${row.type} ${decision?.status ?? ''}`}
                  role="treeitem"
                  aria-level={row.level}
                  aria-expanded={row.expanded}
                  aria-selected={isSelected}
                  aria-current={index === cursor || undefined}
                  data-index={index}
                  onMouseDown={(event) => pointAt(event, row)}
                >
                  <RowContent row={row} decision={decision} selected={isSelected} pattern={pattern} />
                </div>
              )
            })}
          </div>
        </div>
      </CommandMenu>
    </div>
  )
}

function rowId(index: number): string {
  return `compare-row-${index}`
}

function pointAt(event: MouseEvent, row: ComparisonRow): void {
  const target = event.target as Element
  if (event.button === 0) {
    if (row.type === 'heading' || target.closest('.fold')) setExpanded(row.key, !row.expanded)
    else if (row.change && (event.ctrlKey || event.metaKey || target.closest('.status')))
      toggleSelected(row.change)
  }
  moveToRow(row)
}
