import { parentPort, workerData } from 'node:worker_threads'
import { Cache } from './cache'
import { Follower } from './follower'
import type { Assignment, WorkerRequest } from './messages'
import { lowerPriority } from './priority'

/** Of the code that reads and links, computed by the build. */
declare const READER_DIGEST: string

// The window comes first when cores are few.
if (process.platform === 'linux') lowerPriority()

const { folder, settings, cacheFolder, fatalKeys } = workerData as Assignment

/** A window that is hidden or reloading may never say that it has shown an edit. */
const MAX_SHOWING_MS = 500
let onShown = (): void => {}

const follower = new Follower(folder, settings, {
  cache: new Cache(cacheFolder, READER_DIGEST),
  fatalKeys,
  report: (report) => parentPort?.postMessage(report),
  whenShown: () => new Promise((shown) => setTimeout((onShown = shown), MAX_SHOWING_MS)),
})

parentPort?.on('message', (request: WorkerRequest) => {
  if (request.type === 'configure') follower.configure(request.settings)
  else if (request.type === 'refresh') follower.refresh()
  else {
    onShown()
    // A folder that came from the cache has not needed the parser yet, and its first save should not wait for it.
    void import('../folder/parse-source')
  }
})

// Electron only warns of these, which would leave a worker that is alive but does nothing.
process.on('unhandledRejection', (error) => {
  throw error
})
