import type { Entry } from '@shared/model/catalog'
import type { Review } from '@shared/model/review'
import { anchorOf, findEntry } from '@shared/triage/anchors'
import { useLayoutEffect, useRef } from 'react'
import type { FixedRows } from '../../base/controls/use-fixed-rows'
import { useChanges } from './changes-store'
import type { TableModel } from './use-table-model'

interface Shown {
  readonly review: Review
  readonly moves: number
  readonly position: number
  /** The row at the top edge. */
  readonly top: { readonly entry: Entry; readonly nested: boolean } | undefined
}

/** A verdict changes the clusters too, but following a row that it merged could lead far away. */
function isReread(before: Review, now: Review): boolean {
  if (before.catalog !== now.catalog) return true
  return before.clustering !== now.clustering && before.triage.verdict === now.triage.verdict
}

/** Follows the cursor when the user moves it, and keeps the same rows in view when the files or their links change. */
export function useSteadyScroll(review: Review, { listing, cursor }: TableModel, rows: FixedRows): void {
  const moves = useChanges((state) => state.moves)
  const last = useRef<Shown>(null)
  useLayoutEffect(() => {
    const before = last.current
    let { position } = rows
    if (before?.moves !== moves) rows.reveal(cursor)
    else if (isReread(before.review, review) && before.top && before.position > 0) {
      const entry = findEntry(review.catalog, anchorOf(before.top.entry))
      const index = entry ? listing.indexOf(entry, before.top.nested) : -1
      const offset = rows.positionNow() - Math.floor(before.position)
      if (index >= 0) rows.scrollToPosition((position = index + offset))
    }
    const line = listing.lineAt(Math.floor(position))
    last.current = { review, moves, position, top: line && { entry: line.row.lead, nested: line.nested } }
  })
}
