import type { Worker } from 'node:worker_threads'
import type { BrowserWindow } from 'electron'
import { InputError, messageOf } from '@shared/base/errors'
import type { OverviewJob } from '../overview/overview-thread'
import createThread from '../overview/overview-thread?nodeWorker'
import { RESOURCE_LIMITS } from '../worker/supervisor'
import type { Workspace } from '../workspace/workspace'
import type { HandlersOf } from './handle'

export function overviewRequests(
  { webContents }: BrowserWindow,
  workspace: Workspace,
): HandlersOf<'overview'> {
  let thread: Worker | undefined
  let ended: Promise<unknown> = Promise.resolve()
  let stops = 0
  const stop = (): void => {
    stops++
    thread?.postMessage('stop')
  }
  // A page that is reloaded or closed cannot say stop itself.
  webContents.on('did-navigate', stop).on('destroyed', stop)
  return {
    'overview:check': async (question) => {
      stop()
      const turn = stops
      // A thread stops only once it has read the folder, and two at a time would take twice the memory.
      await ended
      if (turn !== stops) throw new InputError('The check was stopped.')
      const job: OverviewJob = {
        folder: workspace.requireFolder().path,
        cacheFolder: workspace.cacheFolder,
        question,
      }
      const own = (thread = createThread({ workerData: job, resourceLimits: RESOURCE_LIMITS }))
      ended = new Promise((resolve) => own.on('exit', resolve))
      return new Promise((resolve, reject) => {
        own.on('message', resolve).on('error', (error) => reject(new InputError(messageOf(error))))
      })
    },
    'overview:stop': stop,
  }
}
