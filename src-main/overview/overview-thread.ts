import { parentPort, workerData } from 'node:worker_threads'
import type { GitQuestion } from '@shared/overview/git-check'
import { EMPTY_TRIAGE, withRecords } from '@shared/triage/records'
import { Cache } from '../worker/cache'
import { lowerPriority } from '../worker/priority'
import { checkGit } from './check-git'
import { readReview } from './read-review'

export interface OverviewJob {
  readonly folder: string
  readonly cacheFolder: string
  /** A `GitQuestion` as JSON. */
  readonly question: string
}

/** Of the code that reads and links, computed by the build. */
declare const READER_DIGEST: string

/** The thread ends with its answer, and so gives back all the memory that the answer took. */
async function answer(
  { folder, cacheFolder, question: json }: OverviewJob,
  signal: AbortSignal,
): Promise<void> {
  const question = JSON.parse(json) as GitQuestion
  const triage = withRecords(EMPTY_TRIAGE, question.triage)
  const review = await readReview(folder, triage, new Cache(cacheFolder, READER_DIGEST))
  parentPort?.postMessage(await checkGit({ folder, signal }, review, question))
}

// Nobody has asked for this work, so all else comes first.
if (process.platform === 'linux') lowerPriority()

const controller = new AbortController()
// Any message means stop. Ending the thread from outside would leave git running.
parentPort?.once('message', () => controller.abort()).unref()
// Electron only warns of a promise that fails, so the failure is thrown where the main thread hears of it.
answer(workerData as OverviewJob, controller.signal).catch((error: unknown) =>
  setImmediate(() => {
    throw error
  }),
)
