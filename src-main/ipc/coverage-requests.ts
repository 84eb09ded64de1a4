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
  let thread: Worker | undefined
  const stop = (): void => {
    thread?.postMessage('stop')
    thread = undefined
  }
  // A page that is reloaded or closed cannot say stop itself.
  contents.on('did-navigate', stop).on('destroyed', stop)
  return {
    'coverage:follow': (id, question) => {
      stop()
      const tell = (report: CoverageReport): void => send(contents, 'coverage', { ...report, id })
      const job: CoverageJob = { folder: workspace.requireFolder().path, question }
      thread = createThread({ workerData: job })
        .on('message', tell)
        .on('error', (error) => tell({ problem: messageOf(error) }))
    },
    'coverage:stop': stop,
  }
}
