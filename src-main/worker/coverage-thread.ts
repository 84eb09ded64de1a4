import { parentPort, workerData } from 'node:worker_threads'
import type { Question } from '@shared/coverage/question/question'
import { followCoverage } from './follow-coverage'

export interface CoverageJob {
  readonly folder: string
  /** A `Question` as JSON. */
  readonly question: string
}

const { folder, question } = workerData as CoverageJob
const controller = new AbortController()
// Any message means stop. Ending the thread from outside would leave git running.
parentPort?.once('message', () => controller.abort())
void followCoverage({ folder, signal: controller.signal }, JSON.parse(question) as Question, (report) =>
  parentPort?.postMessage(report),
)
