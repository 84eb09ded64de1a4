import { useEffect, useState } from 'react'

/** Longer than the gap between two keys of a fast typist, and too short to feel like waiting. */
const PAUSE_MILLISECONDS = 150

/** The value as it was when it last stood still. Work on a whole draft waits for this, so that it never delays a key. */
export function useCalm<T>(value: T): T {
  const [calm, setCalm] = useState(value)
  useEffect(() => {
    const timer = setTimeout(() => setCalm(value), PAUSE_MILLISECONDS)
    return () => clearTimeout(timer)
  }, [value])
  return calm
}
