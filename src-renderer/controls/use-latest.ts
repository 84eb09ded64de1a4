import { type RefObject, useLayoutEffect, useRef } from 'react'

/**
 * The value of the last render, for a function that outlives renders. Such a function keeps alive all that any
 * other in its scope uses, so with the effect written beside it, it would keep the first render's value for good.
 */
export function useLatest<T>(value: T): RefObject<T> {
  const latest = useRef(value)
  useLayoutEffect(() => void (latest.current = value))
  return latest
}
