import { contextBridge, ipcRenderer, webUtils } from 'electron'
import type { Bridge } from '@shared/ipc'
import type { Channels, Reply } from './ipc/channels'

const OPEN_DROPPED = 'folder:open-dropped'

async function invoke(channel: keyof Channels, ...args: unknown[]): Promise<never> {
  const reply = (await ipcRenderer.invoke(channel, ...args)) as Reply
  if ('error' in reply) throw new Error(reply.error)
  return reply.value as never
}

const bridge: Bridge<File> = {
  request: (channel, ...args) =>
    typeof channel !== 'string' || (channel as string) === OPEN_DROPPED
      ? Promise.reject(new Error('Refused: the page may not name a folder to open.'))
      : invoke(channel, ...args),
  on: (channel, listener) => {
    // Electron's own event would hand the page `ipcRenderer`.
    const forward = (_event: unknown, payload: never): void => listener(payload)
    ipcRenderer.on(channel, forward as never)
    return () => void ipcRenderer.off(channel, forward as never)
  },
  openDropped: (file) => invoke(OPEN_DROPPED, webUtils.getPathForFile(file)),
}

contextBridge.exposeInMainWorld('notesift', bridge)

// Chromium starts its storage at the first request. Asking now overlaps that with loading the page's script.
indexedDB.databases().catch(() => {})
