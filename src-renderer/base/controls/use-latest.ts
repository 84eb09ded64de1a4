import { type RefObject, useLayoutEffect, useRef } from 'react'

/**
 * The value of the last render, for a callback that outlives renders. Closures of one scope share its variables,
 * so such a callback, written beside this effect, would keep the first render's value alive.
 */
export function useLatest<T>(value: T): RefObject<T> {
  const latest = useRef(value)
  useLayoutEffect(() => void (latest.current = value))
  return latest
}
