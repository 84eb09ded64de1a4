import { type ReactElement, type ReactNode, useId, useLayoutEffect, useRef } from 'react'
import { useFixedRows } from '../controls/use-fixed-rows'
import { useCommands } from './commands'
import { rowMovement } from './row-movement'

interface OptionListProps<Item> {
  readonly label: string
  readonly className: string
  readonly items: readonly Item[]
  readonly keyOf: (item: Item) => string
  readonly rowHeight: number
  readonly cursor: number
  readonly onMove: (index: number) => void
  /** What a row shows. */
  readonly children: (item: Item) => ReactNode
}

/** A view's list, with rows of one height and the keys that move through them. Only the rows in view are drawn. */
export function OptionList<Item>({
  label,
  className,
  items,
  keyOf,
  rowHeight,
  cursor,
  onMove,
  children,
}: OptionListProps<Item>): ReactElement {
  const id = useId()
  const scroller = useRef<HTMLDivElement>(null)
  const rows = useFixedRows(scroller, items.length, rowHeight, 0)
  const { first, endExclusive, rowsPerPage, reveal } = rows
  useLayoutEffect(() => reveal(cursor), [reveal, cursor])
  useCommands('Move', rowMovement({ cursor, size: items.length, rowsPerPage, moveTo: onMove }))
  return (
    <div
      ref={scroller}
      className={className}
      role="listbox"
      aria-label={label}
      aria-activedescendant={cursor >= first && cursor < endExclusive ? id + cursor : undefined}
      tabIndex={0}
      data-list
    >
      <div style={{ height: rows.spacerHeight, overflow: 'clip' }}>
        <div style={{ transform: `translateY(${rows.top}px)` }}>
          {items.slice(first, endExclusive).map((item, offset) => (
            <div
              key={keyOf(item)}
              id={id + (first + offset)}
              style={{ height: rowHeight }}
              role="option"
              aria-selected={first + offset === cursor}
              aria-posinset={first + offset + 1}
              aria-setsize={items.length}
              onMouseDown={() => onMove(first + offset)}
            >
              {children(item)}
            </div>
          ))}
        </div>
      </div>
    </div>
  )
}
