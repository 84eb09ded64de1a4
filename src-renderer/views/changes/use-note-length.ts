import { type RefObject, useEffect, useState } from 'react'

/** Narrower than the characters of any ordinary sentence, so that the text runs past what is shown. */
const CHARACTER_PIXELS = 5
const LINES = 2
/** Enough for the note's column in a window of the usual size, which then needs no second render. */
const LEAST_LENGTH = 160

/**
 * How many characters fill a note's cell. Text past the last line is hidden but still laid out, for every row at every
 * key. The length only grows, so that a scroll bar that comes and goes renders nothing again.
 */
export function useNoteLength(table: RefObject<HTMLElement | null>): number {
  const [length, setLength] = useState(LEAST_LENGTH)
  useEffect(() => {
    const observer = new ResizeObserver(([header]) => {
      const needed = Math.ceil((LINES * header!.contentRect.width) / CHARACTER_PIXELS)
      setLength((last) => Math.max(last, needed))
    })
    observer.observe(table.current!.querySelector('[role=columnheader].cell-note')!)
    return () => observer.disconnect()
  }, [table])
  return length
}
