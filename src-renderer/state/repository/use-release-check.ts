import { InputError } from '@shared/base/errors'
import type { Coverage } from '@shared/coverage/assess/coverage'
import { askAbout } from '@shared/coverage/question/question'
import { applyTriage, type TriagedCoverage } from '@shared/coverage/triage/apply-triage'
import type { Unanswered } from '@shared/ipc'
import type { Project } from '@shared/model/catalog'
import type { Bounds } from '@shared/model/commit'
import type { ReleaseRange } from '@shared/model/draft'
import type { Review } from '@shared/model/review'
import { projectOfRange } from '@shared/notes/scope/range-project'
import { useEffect, useMemo, useState } from 'react'
import { useLatest } from '../../base/controls/use-latest'
import { useBounds } from './bounds-store'
import { type CoverageAnswer, followCoverage } from './follow-coverage'

export interface Checked {
  readonly state: 'checked'
  /** Null in a folder with no changelog. */
  readonly project: Project | null
  /** What git alone shows. Its work is that of `coverage`, in the same order. */
  readonly found: Coverage
  readonly coverage: TriagedCoverage
}

export type ReleaseCheck =
  Checked | { readonly state: 'reading' } | ({ readonly state: 'failed' } & Unanswered)

interface Asked {
  /** The range and its bounds, as JSON. */
  readonly release: string
  readonly bounds: Bounds
  readonly projectId: string | undefined
  readonly version: string
  readonly json: string
}

/** The question, or why there is none. */
function ask(review: Review, range: ReleaseRange): Omit<Asked, 'release' | 'bounds'> | Unanswered {
  try {
    const project = review.catalog.projects.length === 0 ? null : projectOfRange(review, range).project
    const question = askAbout(review, project, range.version)
    return { projectId: project?.id, version: question.version, json: JSON.stringify(question) }
  } catch (error) {
    if (error instanceof InputError) return { problem: error.message }
    throw error
  }
}

interface Answered {
  readonly release: string
  readonly answer: CoverageAnswer
}

/** Kept apart from the review, which its listener would hold in memory for as long as the question stays the same. */
function useAnswered(asked: Asked | undefined): Answered | undefined {
  const [answered, setAnswered] = useState<Answered>()
  const { json, release, bounds } = asked ?? {}
  useEffect(() => {
    if (!json || !release || !bounds) return
    return followCoverage(json, bounds, (answer) => setAnswered({ release, answer }))
  }, [json, release, bounds])
  if (!asked && answered) setAnswered(undefined)
  return answered
}

/**
 * Follows git for as long as it is given a range, and asks once the notes have rested for `delayMs`. Triage is laid
 * over the answer here, so a key never waits for git.
 */
export function useReleaseCheck(
  review: Review,
  range: ReleaseRange | undefined,
  draft: string | undefined,
  delayMs = 0,
): ReleaseCheck {
  const bounds = useBounds(draft, range)
  const release = range && JSON.stringify([range, bounds])
  const latest = useLatest({ review, range, bounds })
  const [asked, setAsked] = useState<Asked | (Unanswered & Pick<Asked, 'release'>)>()

  // Of all triage, only a verdict alters the question.
  useEffect(() => {
    const timer = setTimeout(() => {
      const { review, range, bounds } = latest.current
      setAsked(range && { ...ask(review, range), release: release!, bounds })
    }, delayMs)
    return () => clearTimeout(timer)
  }, [latest, review.clustering, release, delayMs])

  const answered = useAnswered(range && asked && 'json' in asked ? asked : undefined)

  // While a saved file is checked again, the last answer for the release stays in view.
  const answer = answered?.release === release ? answered?.answer : undefined
  return useMemo((): ReleaseCheck => {
    if (!asked || asked.release !== release) return { state: 'reading' }
    if ('problem' in asked) return { state: 'failed', problem: asked.problem }
    if (!answer) return { state: 'reading' }
    if ('problem' in answer) return { ...answer, state: 'failed' }
    const project = review.catalog.projects.find(({ id }) => id === asked.projectId) ?? null
    const coverage = applyTriage(review, project, asked.version, answer, draft)
    return { state: 'checked', project, found: answer, coverage }
  }, [asked, release, answer, review, draft])
}
