import { useState } from 'react'

/** The value as it was when `isHolding` became true, for as long as it stays true. */
export function useHeld<T>(value: T, isHolding: boolean): T {
  const [held, setHeld] = useState<{ readonly value: T } | null>(null)
  if (isHolding !== (held !== null)) setHeld(isHolding ? { value } : null)
  return isHolding && held ? held.value : value
}
