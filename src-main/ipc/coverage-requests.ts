import type { Worker } from 'node:worker_threads'
import type { BrowserWindow } from 'electron'
import { messageOf } from '@shared/base/errors'
import type { CoverageReport } from '@shared/ipc'
import type { CoverageJob } from '../worker/coverage-thread'
import createThread from '../worker/coverage-thread?nodeWorker'
import type { Workspace } from '../workspace/workspace'
import { type HandlersOf, send } from './handle'

export function coverageRequests(window: BrowserWindow, workspace: Workspace): HandlersOf<'coverage'> {
  const contents = window.webContents
  const threads = new Map<string, Worker>()
  const stop = (id: string): void => {
    threads.get(id)?.postMessage('stop')
    threads.delete(id)
  }
  const stopAll = (): void => [...threads.keys()].forEach(stop)
  // A page that is reloaded or closed cannot say stop itself.
  contents.on('did-navigate', stopAll).on('destroyed', stopAll)
  return {
    'coverage:follow': (id, question, bounds) => {
      stop(id)
      const tell = (report: CoverageReport): void => send(contents, 'coverage', { ...report, id })
      const job: CoverageJob = { folder: workspace.requireFolder().path, question, bounds }
      const thread = createThread({ workerData: job })
        .on('message', tell)
        .on('error', (error) => tell({ problem: messageOf(error) }))
      threads.set(id, thread)
    },
    'coverage:stop': stop,
  }
}
