import type { ReleaseRange } from '@shared/model/draft'
import type { Review } from '@shared/model/review'
import type { Draft } from '@shared/notes/document/drafts'
import { useState } from 'react'
import { flushSync } from 'react-dom'
import { type ReleaseCheck, useReleaseCheck } from '../../../state/repository/use-release-check'

/** How the check of a draft's release against git stands. */
export type Check = (ReleaseCheck | { readonly state: 'cancelled' }) & {
  /** The draft's releases, of which one is checked at a time. */
  readonly ranges: readonly ReleaseRange[]
  readonly rangeIndex: number
  readonly chooseRange: (index: number) => void
  readonly cancel: () => void
  readonly retry: () => void
}

const NO_RELEASE: ReleaseCheck = {
  state: 'failed',
  problem: 'Only a release has commits to check. Add one to this draft’s scope.',
}

/** Follows git for as long as the draft is shown. */
export function useCoverage(review: Review, draft: Draft): Check {
  const ranges = draft.scope.filter((range) => range.type === 'release')
  const [chosen, chooseRange] = useState(0)
  const rangeIndex = chosen < ranges.length ? chosen : 0
  const [isCancelled, setCancelled] = useState(false)
  const check = useReleaseCheck(review, isCancelled ? undefined : ranges[rangeIndex], draft.id)
  const cancel = (): void => setCancelled(true)
  const retry = (): void => {
    flushSync(cancel)
    setCancelled(false)
  }
  const outcome = isCancelled ? ({ state: 'cancelled' } as const) : ranges.length > 0 ? check : NO_RELEASE
  return { ...outcome, ranges, rangeIndex, chooseRange, cancel, retry }
}
