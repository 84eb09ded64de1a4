import { InputError } from '@shared/base/errors'
import type { Coverage } from '@shared/coverage/assess/coverage'
import { askAbout } from '@shared/coverage/question/question'
import { applyTriage, type TriagedCoverage } from '@shared/coverage/triage/apply-triage'
import type { Project } from '@shared/model/catalog'
import type { ReleaseRange } from '@shared/model/draft'
import type { Review } from '@shared/model/review'
import type { Draft } from '@shared/notes/document/drafts'
import { projectOfRange } from '@shared/notes/scope/range-project'
import { useEffect, useMemo, useState } from 'react'
import { bridge } from '../../../base/bridge/bridge'
import { useLatest } from '../../../base/controls/use-latest'

export interface Checked {
  readonly state: 'checked'
  /** Null in a folder with no changelog. */
  readonly project: Project | null
  /** What git alone shows. Its work is that of `coverage`, in the same order. */
  readonly found: Coverage
  readonly coverage: TriagedCoverage
}

type Outcome =
  | Checked
  | { readonly state: 'reading' | 'cancelled' }
  | { readonly state: 'failed'; readonly problem: string }

/** How the check of a draft's release against git stands. */
export type Check = Outcome & {
  /** The draft's releases, of which one is checked at a time. */
  readonly ranges: readonly ReleaseRange[]
  readonly rangeIndex: number
  readonly chooseRange: (index: number) => void
  readonly cancel: () => void
  readonly retry: () => void
}

interface Asked {
  readonly project: Project | null
  readonly version: string
  readonly json: string
}

/** The question, or why there is none. */
function ask(review: Review, range: ReleaseRange | undefined): Asked | string {
  if (!range) return 'Only a release has commits to check. Add one to this draft’s scope.'
  try {
    const project = review.catalog.projects.length === 0 ? null : projectOfRange(review, range).project
    const question = askAbout(review, project, range.version)
    return { project, version: question.version, json: JSON.stringify(question) }
  } catch (error) {
    if (error instanceof InputError) return error.message
    throw error
  }
}

/** Follows git for as long as the draft is shown. Triage is laid over the answer here, so a key never waits for git. */
export function useCoverage(review: Review, draft: Draft): Check {
  const ranges = draft.scope.filter((range) => range.type === 'release')
  const [chosen, chooseRange] = useState(0)
  const rangeIndex = chosen < ranges.length ? chosen : 0
  const range = ranges[rangeIndex]
  const release = JSON.stringify(range)
  /** Counts the tries, and is null once the user has cancelled. */
  const [attempt, setAttempt] = useState<number | null>(0)
  const [answer, setAnswer] = useState<{ readonly release: string; readonly result: Coverage | string }>()

  const latest = useLatest({ review, range })
  const [asked, setAsked] = useState<Asked | string>()
  // Of all triage, only a verdict alters the question. It is asked after the draft is drawn.
  useEffect(
    () => setAsked(ask(latest.current.review, latest.current.range)),
    [latest, review.clustering, release],
  )

  const json = typeof asked === 'object' ? asked.json : undefined
  useEffect(() => {
    if (json === undefined || attempt === null) return
    const id = crypto.randomUUID()
    const release = JSON.stringify(latest.current.range)
    const stopListening = bridge.on('coverage', (event) => {
      if (event.id === id)
        setAnswer({ release, result: 'json' in event ? (JSON.parse(event.json) as Coverage) : event.problem })
    })
    void bridge.request('coverage:follow', id, json)
    return () => {
      stopListening()
      void bridge.request('coverage:stop')
    }
  }, [latest, json, attempt, release])

  // While a saved file is checked again, the last answer for the release stays in view.
  const result = answer?.release === release ? answer?.result : undefined
  const outcome = useMemo((): Outcome => {
    if (typeof asked === 'string') return { state: 'failed', problem: asked }
    if (attempt === null) return { state: 'cancelled' }
    if (!asked || result === undefined) return { state: 'reading' }
    if (typeof result === 'string') return { state: 'failed', problem: result }
    const project = review.catalog.projects.find(({ id }) => id === asked.project?.id) ?? null
    return {
      state: 'checked',
      project,
      found: result,
      coverage: applyTriage(review, project, asked.version, result, draft.id),
    }
  }, [asked, attempt, result, review, draft.id])

  const retry = (): void => {
    setAnswer(undefined)
    setAttempt((attempt ?? 0) + 1)
  }
  return { ...outcome, ranges, rangeIndex, chooseRange, cancel: () => setAttempt(null), retry }
}
