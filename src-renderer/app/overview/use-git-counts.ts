import { buildMatrix } from '@shared/backports/matrix/build-matrix'
import type { Unanswered } from '@shared/ipc'
import type { Review } from '@shared/model/review'
import { useEffect, useMemo } from 'react'
import { useLastKnown } from '../../base/controls/use-last-known'
import { useBranches } from '../../state/repository/branches-store'
import { followBranches } from '../../state/repository/follow-branches'
import { useReleaseCheck } from '../../state/repository/use-release-check'
import { useSurvey } from '../../state/repository/use-survey'
import type { ComingRelease } from './coming-release'

/** Git is asked only once nothing has changed for this long, so that a launch, a save or a run of keys comes first. */
const CALM_MS = 400

export interface WorkCount {
  readonly total: number
  readonly unnoted: number
  /** The tag that the work follows. Null when it starts with the first commit. */
  readonly since: string | null
}

export interface HoleCount {
  readonly holes: number
  /** The names of the branches that were compared, the default one among them. */
  readonly branches: readonly string[]
}

/** The last count, which stays in view while it `isStale`. */
export interface Counted<T> {
  readonly found: T | Unanswered | null
  readonly isStale: boolean
}

function useCounted<T>(found: T | Unanswered | null): Counted<T> {
  return { found: useLastKnown(found), isStale: found === null }
}

/** Undefined until git has said. */
export function useIsRepository(): boolean | undefined {
  useEffect(() => {
    const timer = setTimeout(followBranches, CALM_MS)
    return () => clearTimeout(timer)
  }, [])
  return useBranches((state) => state.isRepository)
}

/** Counts what the draft's Coverage tab lists. */
export function useWorkCount(review: Review, { project, range, draft }: ComingRelease): Counted<WorkCount> {
  const isRepository = useBranches((state) => state.isRepository)
  const check = useReleaseCheck(review, isRepository && project ? range : undefined, draft, CALM_MS)
  return useCounted<WorkCount>(
    useMemo(() => {
      if (check.state !== 'checked') return check.state === 'failed' ? check : null
      const { work, since } = check.coverage
      return { total: work.length, unnoted: work.filter(({ status }) => status === 'unnoted').length, since }
    }, [check]),
  )
}

/** Counts what Backports lists. Outside git that takes all the notes, so it waits for that view to have done it. */
export function useHoleCount(review: Review): Counted<HoleCount> {
  const { isRepository = false, isReading, problem, scope } = useBranches()
  const surveyed = useSurvey(review, { isWanted: isRepository, delayMs: CALM_MS })
  const survey = !isReading && surveyed?.scope === scope ? surveyed?.survey : undefined
  return useCounted<HoleCount>(
    useMemo(() => {
      if (problem !== null) return { problem }
      if (!survey) return null
      const holes = buildMatrix(review, survey).rows.filter(({ finding }) => finding === 'hole').length
      return { holes, branches: survey.branches.map(({ name }) => name) }
    }, [review, survey, problem]),
  )
}
