import { useEffect, useState } from 'react'
import { flushSync } from 'react-dom'
import { useLatest } from '../../base/controls/use-latest'
import { useWorkspace } from '../../state/workspace/workspace-store'

interface Typed {
  readonly source: string
  readonly caret: number | null
}

interface Typing {
  /** What the field shows but the list does not yet. */
  readonly waiting: Typed | null
  readonly type: (typed: Typed) => void
  /** Applies what is waiting, now. */
  readonly flush: () => void
}

/**
 * A text field lays the page out before its key's task ends, so searching, rendering and layout make one task.
 * While a folder loads that is too long, so there a key is applied in a task of its own, at the price of a frame.
 */
export function useTyping(apply: (typed: Typed) => void): Typing {
  const [waiting, setWaiting] = useState<Typed | null>(null)
  const applyNow = (typed: Typed | null): void => {
    if (typed) apply(typed)
    setWaiting(null)
  }
  const flush = (): void => applyNow(waiting)
  const latestFlush = useLatest(flush)
  useEffect(() => {
    if (waiting) void scheduler.postTask(() => flushSync(latestFlush.current), { priority: 'user-blocking' })
  }, [waiting, latestFlush])
  return { waiting, flush, type: (typed) => (useWorkspace.getState().settled ? applyNow : setWaiting)(typed) }
}
