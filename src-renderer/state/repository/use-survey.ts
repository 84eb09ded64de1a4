import { buildMatrixInSteps, surveyBranches } from '@shared/backports/matrix/build-matrix'
import type { Steps } from '@shared/base/steps'
import type { Review } from '@shared/model/review'
import { useEffect } from 'react'
import { useLatest } from '../../base/controls/use-latest'
import { runInSlices } from '../../base/slices/slices'
import { type ChosenScope, type Surveyed, useBranches } from './branches-store'
import { followBranches } from './follow-branches'

interface SurveyOptions {
  /** False asks for no survey, and still gives one that another view has asked for. */
  readonly isWanted?: boolean
  /** How long the notes and the branches must have rested. */
  readonly delayMs?: number
}

/** Surveys the chosen branches between keystrokes. While git has news, the last survey stands if it fits the review. */
export function useSurvey(
  review: Review,
  { isWanted = true, delayMs = 0 }: SurveyOptions = {},
): Surveyed | null {
  const { catalog, clustering } = review
  const { scope, surveyed } = useBranches()
  const latest = useLatest(review)
  const isFresh = surveyed?.scope === scope && surveyed?.clustering === clustering
  useEffect(() => {
    if (isWanted) followBranches()
  }, [isWanted, catalog])
  useEffect(() => {
    if (!isWanted || isFresh || scope?.catalog !== catalog) return
    let isStopped = false
    const run = async (): Promise<void> => {
      const done = await runInSlices(survey(latest.current, scope), () => isStopped)
      if (!isStopped) useBranches.setState({ surveyed: done })
    }
    const timer = setTimeout(() => void run(), delayMs)
    return () => {
      isStopped = true
      clearTimeout(timer)
    }
  }, [isWanted, delayMs, isFresh, scope, catalog, clustering, latest])
  return surveyed?.clustering === clustering ? surveyed : null
}

function* survey(review: Review, scope: ChosenScope): Steps<Surveyed> {
  const { clustering } = review
  const survey = yield* surveyBranches(clustering, scope)
  // The rows are kept, so that building the matrix again is quick enough to do while rendering.
  yield* buildMatrixInSteps(review, survey)
  return { scope, clustering, survey }
}
