import { useState } from 'react'

/** The value, or while there is none, the last one that there was. It must keep its identity from render to render. */
export function useLastKnown<T>(value: T | null): T | null {
  const [last, setLast] = useState(value)
  if (value !== null && value !== last) setLast(value)
  return value ?? last
}
