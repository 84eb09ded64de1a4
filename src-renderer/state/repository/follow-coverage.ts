import { getOrCreate } from '@shared/base/collections'
import type { Coverage } from '@shared/coverage/assess/coverage'
import type { Unanswered } from '@shared/ipc'
import type { Bounds } from '@shared/model/commit'
import { bridge } from '../../base/bridge/bridge'

export type CoverageAnswer = Coverage | Unanswered
type Listener = (answer: CoverageAnswer) => void

interface Check {
  readonly id: string
  readonly listeners: Set<Listener>
  answer?: CoverageAnswer
}

/** By their question and bounds, so that the overview and a draft of one release have git read once. */
const checks = new Map<string, Check>()

bridge.on('coverage', (event) => {
  const check = [...checks.values()].find(({ id }) => id === event.id)
  if (!check) return
  const answer = 'json' in event ? (JSON.parse(event.json) as Coverage) : event
  check.answer = answer
  for (const listener of check.listeners) listener(answer)
})

/** Tells of git's answer to a `Question`, given as JSON, and of each later one. It returns the function that stops it. */
export function followCoverage(question: string, bounds: Bounds, listener: Listener): () => void {
  const key = JSON.stringify(bounds) + question
  const check = getOrCreate(checks, key, (): Check => ({ id: crypto.randomUUID(), listeners: new Set() }))
  // A failure may have been mended where nothing is watched, as by `git init`, so whoever comes next asks again.
  if (check.listeners.size === 0 || (check.answer && 'problem' in check.answer)) {
    check.answer = undefined
    void bridge.request('coverage:follow', check.id, question, bounds)
  }
  check.listeners.add(listener)
  if (check.answer) listener(check.answer)
  return () => {
    check.listeners.delete(listener)
    if (check.listeners.size > 0) return
    checks.delete(key)
    void bridge.request('coverage:stop', check.id)
  }
}
