import type { Steps } from '@shared/base/steps'
import { useEffect, useState } from 'react'
import { runInSlices } from './slices'

/** Runs long work between keystrokes, again whenever `start` is another function. Null until it is done, or without one. */
export function useSteps<T>(start: (() => Steps<T>) | null): T | null {
  const [done, setDone] = useState<{ readonly start: () => Steps<T>; readonly value: T } | null>(null)
  useEffect(() => {
    if (!start) return
    let isWanted = true
    void runInSlices(start(), () => !isWanted).then((value) => {
      if (isWanted && value !== null) setDone({ start, value })
    })
    return () => void (isWanted = false)
  }, [start])
  return done?.start === start ? done.value : null
}
