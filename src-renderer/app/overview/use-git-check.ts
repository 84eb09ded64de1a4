import { type BranchChoice, chosenProject } from '@shared/backports/branches/choice'
import { memoize } from '@shared/base/collections'
import { digest } from '@shared/base/digest'
import { messageOf } from '@shared/base/errors'
import type { Project } from '@shared/model/catalog'
import type { Review } from '@shared/model/review'
import type { GitAnswer, GitQuestion } from '@shared/overview/git-check'
import { allRecords } from '@shared/triage/records'
import { useEffect, useMemo, useState } from 'react'
import { bridge } from '../../base/bridge/bridge'
import { useLatest } from '../../base/controls/use-latest'
import { useWorkspace } from '../../state/workspace/workspace-store'
import type { ComingRelease } from './coming-release'

/** Git is asked only once nothing has changed for this long, so that a launch, a save or a run of keys comes first. */
const CALM_MS = 700

export interface GitCheck {
  /** Undefined until git has said. */
  readonly isRepository: boolean | undefined
  /** The last one, which stays in view while it `isStale`. */
  readonly answer: GitAnswer | undefined
  readonly isStale: boolean
}

// The branches are watched from the first request until their folder closes.
useWorkspace.subscribe(({ folder }, last) => {
  if (folder !== last.folder) void bridge.request('backports:stop')
})

/** Differs whenever a branch or a tag has moved. It is null outside a repository, and undefined until git has said. */
function useRefs(): string | null | undefined {
  const [refs, setRefs] = useState<string | null>()
  useEffect(() => {
    let timer: number | undefined
    const ask = async (): Promise<void> => {
      const own = timer
      // The check will meet the same failure, and tell of it.
      const found = await bridge.request('backports:refs').catch(messageOf)
      if (own === timer) setRefs(found && digest(JSON.stringify(found)))
    }
    const askSoon = (): void => {
      clearTimeout(timer)
      timer = window.setTimeout(() => void ask(), CALM_MS)
    }
    askSoon()
    const stopListening = bridge.on('refs', askSoon)
    // A folder that is no repository has nothing to watch, and may have become one meanwhile.
    window.addEventListener('focus', askSoon)
    return () => {
      clearTimeout(timer)
      timer = undefined
      stopListening()
      window.removeEventListener('focus', askSoon)
    }
  }, [])
  return refs
}

/** Differs when a project gains or loses a release or a note, or one of its newest notes is edited. */
const stateOf = memoize(({ id, releases }: Project): string => {
  const newest = releases.at(-1)!.entries.map((entry) => [entry.digest, entry.refs.map((ref) => ref.id)])
  return digest(
    JSON.stringify([id, releases.map(({ version, entries }) => [version, entries.length]), newest]),
  )
})

/** Another thread counts the work and the holes. It is not asked again for a save in some other package. */
export function useGitCheck(review: Review, coming: ComingRelease, branches: BranchChoice): GitCheck {
  const refs = useRefs()
  const isLinking = useWorkspace((state) => state.progress !== null)
  const notes = [coming.project, chosenProject(review.catalog, branches)].map((each) => each && stateOf(each))
  const facts = JSON.stringify([refs, notes, coming.range, coming.draft, branches])
  const { verdict, work, pairing, note, exemption } = review.triage
  const inputs = useMemo(
    () => [facts, verdict, work, pairing, note, exemption],
    [facts, verdict, work, pairing, note, exemption],
  )
  const [last, setLast] = useState<{ readonly inputs: unknown; readonly answer: GitAnswer }>()
  const isStale = last?.inputs !== inputs
  const isDue = isStale && !!refs && !isLinking
  const isFirst = last === undefined

  const latest = useLatest({ review, coming, branches })
  useEffect(() => {
    if (!isDue) return
    let isWanted = true
    const check = async (): Promise<void> => {
      const { review, coming, branches } = latest.current
      const question: GitQuestion = {
        triage: allRecords(review.triage),
        coming: coming.project ? { range: coming.range, draft: coming.draft } : null,
        branches,
      }
      const answer = await bridge.request('overview:check', JSON.stringify(question)).catch(failed)
      if (isWanted) setLast({ inputs, answer })
    }
    const timer = setTimeout(() => void check(), isFirst ? 0 : CALM_MS)
    return () => {
      isWanted = false
      clearTimeout(timer)
      void bridge.request('overview:stop')
    }
  }, [isDue, isFirst, inputs, latest])

  return { isRepository: refs === undefined ? undefined : refs !== null, answer: last?.answer, isStale }
}

function failed(error: unknown): GitAnswer {
  const unanswered = { problem: messageOf(error) }
  return { work: unanswered, backports: unanswered }
}
