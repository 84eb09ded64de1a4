import type { BrowserWindow } from 'electron'
import type { Watcher } from '../worker/watcher'
import type { Workspace } from '../workspace/workspace'
import { type HandlersOf, send } from './handle'

/** The code that reads git loads on the first request, since it is not needed at launch. */
export function backportRequests(
  { webContents }: BrowserWindow,
  workspace: Workspace,
): HandlersOf<'backports'> {
  let watching: Promise<Watcher> | undefined
  const stop = (): void => {
    void watching?.then((watcher) => watcher.close())
    watching = undefined
  }
  // A page that is reloaded or closed cannot say stop itself.
  webContents.on('did-navigate', stop).on('destroyed', stop)
  return {
    'backports:refs': async () => {
      const place = { folder: workspace.requireFolder().path }
      // The folder's own watcher tells the user when the system has no more watches.
      const listeners = { onChange: () => send(webContents, 'refs', null), onProblem: () => {} }
      const own = (watching ??= import('../worker/watcher').then(({ Watcher }) => new Watcher(listeners)))
      const [watcher, { readRefs }] = await Promise.all([own, import('../backports/read-refs')])
      return readRefs(place, (folders) => {
        // The page may have said stop meanwhile.
        if (own === watching) watcher.cover(folders)
      })
    },
    'backports:history': async (request) => {
      const place = { folder: workspace.requireFolder().path }
      const { readBranchHistory } = await import('../backports/read-branch-history')
      return JSON.stringify(await readBranchHistory(place, request))
    },
    'backports:stop': stop,
  }
}
