import type { FolderEvent } from '@shared/ipc'
import type { FileStatus, PathSetting } from '@shared/model/file'

/** What a worker is started with. It serves one folder for life. */
export interface Assignment {
  readonly folder: string
  readonly settings: readonly PathSetting[]
  readonly cacheFolder: string
  /** The content keys of files that have killed earlier workers. */
  readonly fatalKeys: readonly string[]
}

export type WorkerRequest =
  | { readonly type: 'configure'; readonly settings: readonly PathSetting[] }
  /** Look for changes that the watcher cannot see. */
  | { readonly type: 'refresh' }
  /** The window has shown all that it was sent, and leaves the processor free. */
  | { readonly type: 'shown' }

export type WorkerReport =
  | Exclude<FolderEvent, { type: 'opened' | 'closed' | 'file' }>
  | (Extract<FolderEvent, { type: 'file' }> & { readonly status: FileStatus })
  /** Names the file to blame, should the worker die before its next report. */
  | { readonly type: 'parsing'; readonly key: string; readonly path: string }
