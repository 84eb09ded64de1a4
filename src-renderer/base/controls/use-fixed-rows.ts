import { type RefObject, useCallback, useLayoutEffect, useRef, useState } from 'react'
import { shallow } from 'zustand/shallow'
import { useLatest } from './use-latest'

/** Chromium stops an element at 33.5 million device pixels. This fits at a scale of 4. */
const TALLEST_SPACER = 8_000_000
/** Rows drawn beyond each edge. They are few, since a keystroke renders every row that is drawn. */
const OVERSCAN = 2
/** During a scroll, so many more pixels of rows are drawn ahead of it: a hard flick goes this far between renders. */
const AHEAD_PIXELS = 600
/** A scroll is over when it has paused for this long. `scrollend` would come after each notch of a wheel. */
const REST_MS = 200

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
  const [{ scrollTop, viewport, heading }, setMeasures] = useState({
    scrollTop: 0,
    viewport: window.innerHeight,
    heading: 0,
  })
  const lastScrollTop = useRef(0)
  const measure = useCallback(() => {
    const element = scroller.current
    if (!element) return
    const moved = element.scrollTop - lastScrollTop.current
    const next = {
      scrollTop: element.scrollTop,
      viewport: element.clientHeight - headerHeight,
      // A dragged scroll bar leaps past whatever is drawn ahead.
      heading: Math.abs(moved) > 2 * AHEAD_PIXELS ? 0 : Math.sign(moved),
    }
    lastScrollTop.current = next.scrollTop
    setMeasures((last) => (shallow(last, next) ? last : next))
  }, [scroller, headerHeight])

  useLayoutEffect(() => {
    const element = scroller.current!
    const observer = new ResizeObserver(measure)
    observer.observe(element)
    let rest: number | undefined
    const follow = (): void => {
      measure()
      clearTimeout(rest)
      rest = window.setTimeout(measure, REST_MS)
    }
    element.addEventListener('scroll', follow, { passive: true })
    return () => {
      clearTimeout(rest)
      observer.disconnect()
      element.removeEventListener('scroll', follow)
    }
  }, [scroller, measure])

  const spacerHeight = Math.min(count * rowHeight, TALLEST_SPACER)
  const scale = spacerHeight < TALLEST_SPACER ? 1 : (count * rowHeight - viewport) / (spacerHeight - viewport)
  const scrolled = Math.max(0, Math.min(scrollTop, spacerHeight - viewport))
  const position = (scrolled * scale) / rowHeight
  const beyond = (side: number): number =>
    OVERSCAN + (heading === side ? Math.ceil(AHEAD_PIXELS / rowHeight) : 0)
  const first = Math.max(0, Math.floor(position) - beyond(-1))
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
      lastScrollTop.current = scroller.current!.scrollTop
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
    endExclusive: Math.min(count, Math.ceil(position + visibleRows) + beyond(1)),
    spacerHeight,
    top: scrolled - (position - first) * rowHeight,
    rowsPerPage: Math.max(1, Math.floor(visibleRows) - 1),
    position,
    positionNow,
    scrollToPosition,
    reveal,
  }
}
