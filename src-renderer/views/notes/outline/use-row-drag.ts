import type { NotesDocument } from '@shared/notes/document/document'
import { canJoin } from '@shared/notes/compose/move'
import { URGENT } from '@shared/notes/document/sections'
import { type ComponentProps, type DragEvent, useState } from 'react'
import { moveNoteTo, moveSectionTo } from '../draft/note-actions'
import type { OutlineRow } from '../draft/rows'

type Edge = 'above' | 'below'

function edgeAt({ currentTarget, clientY }: DragEvent): Edge {
  const { top, height } = currentTarget.getBoundingClientRect()
  return clientY < top + height / 2 ? 'above' : 'below'
}

/** What dropping one row at an edge of another would do, or null where it cannot go. */
function moveFor(
  document: NotesDocument,
  dragged: OutlineRow,
  target: OutlineRow,
  edge: Edge,
): (() => void) | null {
  const [from, to] = [dragged, target].map((row) => ('section' in row ? row.section : undefined))
  if (!from || !to || dragged.key === target.key) return null
  const after = Number(edge === 'below')
  if (dragged.type !== 'note') {
    if (from === to || to.key === URGENT) return null
    const isAfter =
      target.type === 'note' ||
      (after === 1 && document.sections.indexOf(from) < document.sections.indexOf(to))
    const index = document.sections.filter((section) => section !== from).indexOf(to) + Number(isAfter)
    return () => moveSectionTo(document, from, index)
  }
  if (!canJoin(dragged.note, from, to)) return null
  const others = to.notes.filter((note) => note !== dragged.note)
  const index = target.type === 'note' ? others.indexOf(target.note) + after : 0
  return () => moveNoteTo(document.draft.id, dragged.note, from, to, index)
}

/** The props that let each row of the outline be dragged and dropped on. */
export function useRowDrag(
  document: NotesDocument,
  rows: readonly OutlineRow[],
): (row: OutlineRow) => ComponentProps<'div'> {
  const [draggedKey, setDraggedKey] = useState<string | null>(null)
  const [over, setOver] = useState<{ key: string; edge: Edge } | null>(null)
  const dragged = draggedKey === null ? undefined : rows.find(({ key }) => key === draggedKey)
  const end = (): void => {
    setDraggedKey(null)
    setOver(null)
  }
  const hover = (event: DragEvent, row: OutlineRow): void => {
    const edge = edgeAt(event)
    if (!dragged || !moveFor(document, dragged, row, edge)) return setOver(null)
    event.preventDefault()
    if (over?.key !== row.key || over.edge !== edge) setOver({ key: row.key, edge })
  }

  return (row) => ({
    draggable: row.type === 'section' ? row.section.key !== URGENT : row.type === 'note' && !row.omission,
    className: over?.key === row.key ? `drop-${over.edge}` : undefined,
    onDragStart: () => setDraggedKey(row.key),
    onDragEnd: end,
    onDragEnter: (event) => hover(event, row),
    onDragOver: (event) => hover(event, row),
    onDrop: (event) => {
      if (dragged) moveFor(document, dragged, row, edgeAt(event))?.()
      end()
    },
  })
}
