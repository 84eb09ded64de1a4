import type { Worker, WorkerOptions } from 'node:worker_threads'
import { messageOf } from '@shared/base/errors'
import type { PathSetting } from '@shared/model/file'
import type { Assignment, WorkerReport, WorkerRequest } from './messages'

/** One death may be bad luck; two on the same content are the file's doing. */
const DEATHS_TO_REFUSE = 2
/** Deaths that no file explains. Past this many in quick succession, restarting only burns the CPU. */
const MAX_UNEXPLAINED_DEATHS = 3
/** A worker that lived this long was not part of a crash loop. */
const HEALTHY_MS = 60_000
/**
 * A guard, which does nothing for speed. All of Electron's threads share 4 GB of memory for objects, and running
 * out of it ends the whole app. With a lower limit, a runaway file ends only the worker, which is restarted.
 */
const RESOURCE_LIMITS = { maxOldGenerationSizeMb: 3072 }

export type SupervisorReport = Exclude<WorkerReport, { type: 'parsing' }>

export interface SupervisorOptions {
  readonly folder: string
  readonly cacheFolder: string
  readonly createWorker: (options: WorkerOptions) => Worker
  readonly report: (report: SupervisorReport) => void
}

/** Keeps one worker alive for one folder. */
export class Supervisor {
  private worker: Worker | undefined
  private settings: readonly PathSetting[] = []
  private readonly deathsByKey = new Map<string, number>()
  private unexplainedDeaths = 0

  constructor(private readonly options: SupervisorOptions) {}

  /** Starts a worker, in place of any other, which reports the whole folder from the beginning. */
  start(): void {
    this.stop()
    const { folder, cacheFolder, createWorker, report } = this.options
    const fatalKeys = [...this.deathsByKey]
      .filter(([, deaths]) => deaths >= DEATHS_TO_REFUSE)
      .map(([key]) => key)
    const workerData: Assignment = { folder, cacheFolder, fatalKeys, settings: this.settings }
    const worker = createWorker({ workerData, resourceLimits: RESOURCE_LIMITS })
    this.worker = worker

    const startedAt = performance.now()
    let last: WorkerReport | undefined
    let cause = 'it was stopped'
    worker.on('message', (message: WorkerReport) => {
      last = message.type === 'parsing' ? message : undefined
      if (worker === this.worker && message.type !== 'parsing') report(message)
    })
    worker.on('error', (error) => (cause = messageOf(error)))
    worker.on('exit', () => {
      if (worker !== this.worker) return
      if (performance.now() - startedAt > HEALTHY_MS) this.unexplainedDeaths = 0
      this.recover(cause, last)
    })
  }

  /** Cancels whatever is in progress, even in the middle of a file. */
  stop(): void {
    void this.worker?.terminate()
    this.worker = undefined
  }

  configure(settings: readonly PathSetting[]): void {
    if (JSON.stringify(settings) === JSON.stringify(this.settings)) return
    this.settings = settings
    this.request({ type: 'configure', settings })
  }

  request(request: WorkerRequest): void {
    this.worker?.postMessage(request)
  }

  private recover(cause: string, last: WorkerReport | undefined): void {
    const { report } = this.options
    if (last?.type === 'parsing') {
      this.deathsByKey.set(last.key, (this.deathsByKey.get(last.key) ?? 0) + 1)
    } else if (++this.unexplainedDeaths > MAX_UNEXPLAINED_DEATHS) {
      this.stop()
      const message = `The reader keeps stopping (${cause}). Your triage is safe. Open the folder again, or a smaller one.`
      return report({ type: 'failed', message })
    }
    const place = last?.type === 'parsing' ? ` on ${last.path}` : ''
    report({ type: 'notice', message: `The reader stopped${place} (${cause}) and was restarted.` })
    this.start()
  }
}
