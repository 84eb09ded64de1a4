import { type RefObject, startTransition, useCallback, useLayoutEffect, useRef, useState } from 'react'
import { useLatest } from './use-latest'

/** Chromium stops an element at 33.5 million device pixels. This fits at a scale of 4. */
const TALLEST_SPACER = 8_000_000
/** Rows drawn beyond each edge, so that a scroll shows no blank before the next render. */
const OVERSCAN = 2

export interface FixedRows {
  readonly first: number
  readonly endExclusive: number
  readonly spacerHeight: number
  /** Where row `first` stands in the spacer. */
  readonly top: number
  readonly rowsPerPage: number
  /** The row at the top edge, with the part of it that is scrolled away as a fraction. */
  readonly position: number
  /** The same by the last scroll, which may not be rendered yet. */
  readonly positionNow: () => number
  readonly scrollToPosition: (position: number) => void
  /** Scrolls as little as will show the row. */
  readonly reveal: (index: number) => void
}

/**
 * Virtualises any number of rows of one height, under a sticky header of `headerHeight`. Where they
 * are taller than an element can be, the scroll bar maps to them in proportion.
 */
export function useFixedRows(
  scroller: RefObject<HTMLElement | null>,
  count: number,
  rowHeight: number,
  headerHeight: number,
): FixedRows {
  const [{ scrollTop, viewport }, setMeasures] = useState({ scrollTop: 0, viewport: window.innerHeight })
  const lastScrollTop = useRef(0)
  const measure = useCallback(() => {
    const element = scroller.current
    if (!element) return
    const next = { scrollTop: element.scrollTop, viewport: element.clientHeight - headerHeight }
    lastScrollTop.current = next.scrollTop
    setMeasures((last) =>
      last.scrollTop === next.scrollTop && last.viewport === next.viewport ? last : next,
    )
  }, [scroller, headerHeight])

  useLayoutEffect(() => {
    const element = scroller.current!
    const observer = new ResizeObserver(measure)
    observer.observe(element)
    // A transition renders in slices, between which a collection of garbage can take its steps.
    const follow = (): void => startTransition(measure)
    element.addEventListener('scroll', follow, { passive: true })
    return () => {
      observer.disconnect()
      element.removeEventListener('scroll', follow)
    }
  }, [scroller, measure])

  const spacerHeight = Math.min(count * rowHeight, TALLEST_SPACER)
  const scale = spacerHeight < TALLEST_SPACER ? 1 : (count * rowHeight - viewport) / (spacerHeight - viewport)
  const scrolled = Math.max(0, Math.min(scrollTop, spacerHeight - viewport))
  const position = (scrolled * scale) / rowHeight
  const first = Math.max(0, Math.floor(position) - OVERSCAN)
  const visibleRows = viewport / rowHeight

  // Effects call the functions below, and should not run again merely because the list scrolled.
  const latest = useLatest({ visibleRows, scale })
  const positionNow = useCallback(
    () => (lastScrollTop.current * latest.current.scale) / rowHeight,
    [latest, rowHeight],
  )
  const scrollToPosition = useCallback(
    (target: number) => {
      scroller.current!.scrollTop = (target * rowHeight) / latest.current.scale
      measure()
    },
    [scroller, latest, rowHeight, measure],
  )
  const reveal = useCallback(
    (index: number) => {
      const { visibleRows } = latest.current
      if (index < positionNow()) scrollToPosition(index)
      else if (index + 1 > positionNow() + visibleRows) scrollToPosition(index + 1 - visibleRows)
    },
    [latest, positionNow, scrollToPosition],
  )

  return {
    first,
    endExclusive: Math.min(count, Math.ceil(position + visibleRows) + OVERSCAN),
    spacerHeight,
    top: scrolled - (position - first) * rowHeight,
    rowsPerPage: Math.max(1, Math.floor(visibleRows) - 1),
    position,
    positionNow,
    scrollToPosition,
    reveal,
  }
}
