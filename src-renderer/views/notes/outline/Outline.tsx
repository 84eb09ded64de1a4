import { formatNumber } from '@shared/base/count'
import type { Review } from '@shared/model/review'
import type { NotesDocument } from '@shared/notes/document/document'
import { titleInPart } from '@shared/notes/document/sections'
import type { Finding } from '@shared/notes/lint/lint'
import { defaultRangeExtractor, useVirtualizer } from '@tanstack/react-virtual'
import { ChevronDown, ChevronRight } from 'lucide-react'
import { type ReactElement, useCallback, useEffect, useLayoutEffect, useMemo, useRef } from 'react'
import { CommandMenu } from '../../../base/commands/CommandMenu'
import { offerList } from '../../../base/controls/focus-list'
import { KindDot } from '../../../base/controls/marks'
import { select, useNotes } from '../draft/notes-store'
import { type OutlineRow, outlineRowsOf, selectionOf } from '../draft/rows'
import { NoteCard } from './NoteCard'
import { NoteLine } from './NoteLine'
import { OutlineHeader } from './OutlineHeader'
import { OUTLINE_MENU, useOutlineCommands } from './use-outline-commands'
import { useRowDrag } from './use-row-drag'

interface OutlineProps {
  /** The review that the document was composed from. */
  readonly review: Review
  readonly document: NotesDocument
  readonly selectedKey: string | null
  /** By the id of their note. */
  readonly findings: ReadonlyMap<string, readonly Finding[]>
}

/** That of a row that is not selected. Each is measured once it is drawn. */
const ROW_HEIGHT = 30

export function Outline({ review, document, selectedKey, findings }: OutlineProps): ReactElement {
  const showsAbsent = useNotes((state) => state.showsAbsent)
  const editing = useNotes((state) => state.editing)
  const rows = useMemo(() => outlineRowsOf(document, showsAbsent), [document, showsAbsent])
  const selected = useMemo(() => rows.findIndex(({ key }) => key === selectedKey), [rows, selectedKey])
  useEffect(offerList, [])
  const dragProps = useRowDrag(document, rows)

  const scroller = useRef<HTMLDivElement>(null)
  const virtualizer = useVirtualizer({
    count: rows.length,
    getScrollElement: () => scroller.current,
    estimateSize: () => ROW_HEIGHT,
    // The header and the selected row stay drawn, so that scrolling away ends neither typing nor a drag.
    rangeExtractor: useCallback(
      (range) =>
        [...new Set([0, ...defaultRangeExtractor(range), Math.max(selected, 0)])].sort((a, b) => a - b),
      [selected],
    ),
    overscan: 8,
    useFlushSync: false,
  })
  const { range } = virtualizer
  useOutlineCommands(document, rows, selected, Math.max(1, range ? range.endIndex - range.startIndex : 0))
  // Left to its observer, the virtualiser would draw the rows below a card over it for a frame.
  useLayoutEffect(() => {
    for (const element of scroller.current!.querySelectorAll<HTMLElement>('[data-index]')) {
      virtualizer.resizeItem(Number(element.dataset.index), element.offsetHeight)
    }
  }, [virtualizer, rows, selected, editing, findings])
  const selectedElement = useRef<HTMLDivElement | null>(null)
  useEffect(() => {
    // The rows around it take their new heights first.
    const frame = requestAnimationFrame(() => selectedElement.current?.scrollIntoView({ block: 'nearest' }))
    return () => cancelAnimationFrame(frame)
  }, [selected, selectedKey, editing])

  const content = (row: OutlineRow, isSelected: boolean): ReactElement => {
    switch (row.type) {
      case 'header':
        return <OutlineHeader document={document} />
      case 'section':
        return (
          <h2 className="outline-heading row">
            {row.section.kind && <KindDot kind={row.section.kind} />}
            <span className="truncate">{titleInPart(row.section)}</span>
            <span className="muted numeric">{formatNumber(row.section.notes.length)}</span>
          </h2>
        )
      case 'absent':
        return (
          <button
            type="button"
            className="outline-heading row"
            aria-expanded={showsAbsent}
            onClick={() => useNotes.setState({ showsAbsent: !showsAbsent })}
          >
            {showsAbsent ? <ChevronDown /> : <ChevronRight />}
            Dropped, left out and folded
            <span className="muted numeric">{formatNumber(row.total)}</span>
          </button>
        )
      case 'note': {
        // Lint runs a moment behind. Findings on earlier words stay only during typing, to keep the card still.
        const own = (findings.get(row.key) ?? []).filter(
          ({ note }) => (isSelected && editing) || note.markdown === row.note.markdown,
        )
        if (!isSelected)
          return <NoteLine note={row.note} reason={row.omission?.reason} findings={own.length} />
        return (
          <NoteCard
            key={row.key}
            review={review}
            draft={document.draft}
            row={row}
            findings={own}
            editing={editing}
          />
        )
      }
    }
  }

  return (
    <CommandMenu groups={OUTLINE_MENU}>
      <div ref={scroller} className="outline" role="region" aria-label="Outline" tabIndex={0} data-list>
        <div className="virtual-rows" role="list" style={{ height: virtualizer.getTotalSize() }}>
          {virtualizer.getVirtualItems().map(({ index, start }) => {
            const row = rows[index]!
            const isSelected = index === selected
            const choose = (): void => void (isSelected || select(selectionOf(row)))
            return (
              <div
                key={index}
                ref={virtualizer.measureElement}
                data-index={index}
                role="listitem"
                aria-current={isSelected}
                style={{ top: start }}
              >
                <div
                  ref={isSelected ? selectedElement : undefined}
                  {...(!(isSelected && editing) && dragProps(row))}
                  // Closing the editor moves the rows, so the button would come up over another.
                  onMouseDown={editing ? choose : undefined}
                  onClick={choose}
                  onContextMenu={choose}
                >
                  {content(row, isSelected)}
                </div>
              </div>
            )
          })}
        </div>
      </div>
    </CommandMenu>
  )
}
