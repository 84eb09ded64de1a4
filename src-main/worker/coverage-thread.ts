import { parentPort, workerData } from 'node:worker_threads'
import type { Question } from '@shared/coverage/question/question'
import type { Bounds } from '@shared/model/commit'
import { followCoverage } from './follow-coverage'

export interface CoverageJob {
  readonly folder: string
  /** A `Question` as JSON. */
  readonly question: string
  readonly bounds: Bounds
}

const { folder, question, bounds } = workerData as CoverageJob
const controller = new AbortController()
// Any message means stop. Ending the thread from outside would leave git running.
parentPort?.once('message', () => controller.abort())
void followCoverage(
  { folder, signal: controller.signal },
  JSON.parse(question) as Question,
  bounds,
  (report) => parentPort?.postMessage(report),
)
