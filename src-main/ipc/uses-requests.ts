import { basename, join } from 'node:path'
import type { Worker } from 'node:worker_threads'
import { type BrowserWindow, dialog } from 'electron'
import { InputError } from '@shared/base/errors'
import type { UseJob } from '../uses/search-uses'
import type { UseReport } from '../uses/uses-thread'
import createThread from '../uses/uses-thread?nodeWorker'
import type { Workspace } from '../workspace/workspace'
import type { HandlersOf } from './handle'

/** The folder of the user's own files is kept here, so that the page can search no other. */
export function usesRequests(window: BrowserWindow, workspace: Workspace): HandlersOf<'uses'> {
  let chosen: { readonly location: string; readonly forFolder: string } | null = null
  let thread: Worker | null = null
  return {
    'uses:choose': async () => {
      const forFolder = workspace.requireFolder().path
      const { canceled, filePaths } = await dialog.showOpenDialog(window, {
        title: 'Choose a folder of your own manifests, scripts or source',
        properties: ['openDirectory'],
      })
      if (canceled || !filePaths[0]) return null
      chosen = { location: filePaths[0], forFolder }
      return basename(chosen.location)
    },
    'uses:search': (names) => {
      const folder = workspace.requireFolder().path
      if (chosen?.forFolder !== folder) throw new InputError('Choose a folder of your own files first.')
      const changelogs = [...workspace.statuses]
        .filter(([, status]) => status === 'read')
        .map(([path]) => join(folder, path))
      void thread?.terminate()
      const own = (thread = createThread({
        workerData: { location: chosen.location, names, changelogs } satisfies UseJob,
      }))
      return new Promise((resolve, reject) => {
        own.on('message', (report: UseReport) =>
          'search' in report ? resolve(report.search) : reject(new InputError(report.failure)),
        )
        own.on('error', reject)
        own.on('exit', () => reject(new InputError('A newer search took the place of this one.')))
      })
    },
  }
}
