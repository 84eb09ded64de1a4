import type { Refs } from './backports/branches/refs'
import type { HistoryRequest } from './backports/history/history'
import type { TextFile } from './base/text-file'
import type { MenuCommandId } from './menu'
import type { Bounds } from './model/commit'
import type { PathSetting } from './model/file'
import type { FileEdit } from './model/file-edit'
import type { Name } from './names/name/name'
import type { UseSearch } from './names/uses/uses'

export interface Folder {
  /** Absolute. It names the workspace. */
  readonly path: string
  readonly name: string
}

export interface FolderState {
  /** All the folder's files, in order. Null while they are those that were last named. */
  readonly paths: readonly string[] | null
  readonly settings: readonly PathSetting[]
}

/**
 * What happens to the opened folder, in order. Parsed files and linkage travel as JSON text, which
 * crosses threads, processes and the cache without being rebuilt at each border.
 */
export type FolderEvent =
  | { readonly type: 'opened'; readonly folder: Folder }
  | { readonly type: 'closed' }
  | {
      readonly type: 'progress'
      readonly step: 'reading' | 'linking'
      readonly done: number
      readonly total: number
    }
  /** A new or changed file, from `packFile`. */
  | { readonly type: 'file'; readonly path: string; readonly json: string }
  /** The files, as last sent, are being linked. */
  | ({ readonly type: 'linking' } & FolderState)
  /** The same, with the `Linkage` that they give. */
  | ({ readonly type: 'settled'; readonly linkage: string } & FolderState)
  /** The folder cannot be read at all. A later `settled` means that it is back. */
  | { readonly type: 'failed'; readonly message: string }
  /** Work goes on, but the user should know: a restarted worker, a watch that could not be set. */
  | { readonly type: 'notice'; readonly message: string }

/** Why git cannot give a release's coverage, with the remedy. */
export interface Unanswered {
  readonly problem: string
  /** The release whose missing tag is the cause. */
  readonly untagged?: string
}

/** A release's `Coverage` as JSON, or why there is none. */
export type CoverageReport = { readonly json: string } | Unanswered

export interface AppInfo {
  readonly platform: string
  readonly version: string
  /** Signs the user's triage until they choose another name. */
  readonly userName: string
}

/** What the renderer may ask of the main process. A dialog that the user cancels answers null. */
export interface Requests {
  'app:info': () => AppInfo
  /** Starts the `folder` events, beginning with all that has happened to the open folder. */
  'folder:subscribe': () => Folder | null
  'folder:choose': () => void
  'folder:recent': () => Folder[]
  /** Opens a folder from the recent list, and no other. */
  'folder:open-recent': (path: string) => void
  'folder:open-sample': () => void
  'folder:close': () => void
  'folder:configure': (settings: readonly PathSetting[]) => void
  /** Says that the page has shown the folder as it was last told of it. Work that can wait, waits for this. */
  'folder:shown': () => void
  /** Folders that have triage backups but no longer exist: they may have been moved. */
  'folder:missing': () => Folder[]
  /** Lets the user pick a file in the folder that discovery passed over; answers its relative path. */
  'file:choose': () => string | null
  /** Lines of one of the folder's changelogs, counted from 1, both ends included. */
  'file:lines': (path: string, line: number, endLine: number) => string[]
  'file:reveal': (path: string) => void
  /** The exact text of one of the folder's changelogs or fragments, or null where one could be made. */
  'changelog:read': (path: string) => string | null
  /** Edits changelogs and fragments, all or none, unless one has changed since it was read. */
  'changelog:write': (edits: readonly FileEdit[]) => void
  /** Undoes the last write, unless one of its files has changed since. */
  'changelog:take-back': () => void
  /** http and https only. */
  'link:open': (url: string) => void
  'clipboard:write': (text: string) => void
  /** Asks where to save, suggesting the file's name; answers the path written. */
  'export:file': (file: TextFile) => string | null
  /** Asks for a folder and writes the files in it; answers its path. */
  'export:folder': (files: readonly TextFile[]) => string | null
  /** Renders a Liquid template on the variables in `json`, within the limits on time and memory. */
  'template:run': (template: string, json: string) => string
  /**
   * Checks a release of the open folder against git, and again at each new commit or tag, until `coverage:stop`
   * names its `id`. `question` is a `Question` as JSON. The `coverage` events that answer it carry the id.
   */
  'coverage:follow': (id: string, question: string, bounds: Bounds) => void
  'coverage:stop': (id: string) => void
  'import:file': (purpose: 'triage' | 'template') => TextFile | null
  /** Asks for a folder and reads the YAML files in it. */
  'import:maps': () => TextFile[] | null
  /** The open folder's branches and tags, or null outside a repository. `refs` events follow until `backports:stop`. */
  'backports:refs': () => Refs | null
  /** Answers a `BranchHistory` as JSON. */
  'backports:history': (request: HistoryRequest) => string
  'backports:stop': () => void
  /** Asks for a folder of the user's own files; answers its name. */
  'uses:choose': () => string | null
  /** Finds these names in the folder that was last chosen, and ends any search that is still running. */
  'uses:search': (names: readonly Name[]) => UseSearch
  /** Deletes the IndexedDB database, which the page cannot do to one that is too corrupt to open. */
  'database:delete': () => void
  /** Stores a triage file for a folder that is open or was just open. */
  'backup:write': (folder: string, text: string) => void
  /** The backups of the open folder or of a missing one, newest first. */
  'backup:list': (folder: string) => string[]
  'backup:read': (folder: string, name: string) => string
}

/** What the main process tells the renderer. */
export interface Events {
  folder: FolderEvent
  coverage: CoverageReport & { readonly id: string }
  menu: MenuCommandId
  /** A branch or a tag may have moved. */
  refs: null
}

/** The preload's `window.notesift`: the renderer's only way out of its sandbox. */
export interface Bridge<DroppedFile> {
  /** Rejects with an error whose message is fit to show. */
  readonly request: <C extends keyof Requests>(
    channel: C,
    ...args: Parameters<Requests[C]>
  ) => Promise<ReturnType<Requests[C]>>
  /** Answers a function that stops listening. */
  readonly on: <C extends keyof Events>(channel: C, listener: (event: Events[C]) => void) => () => void
  /** Takes the file itself, which a page cannot forge, rather than a path, which it can. */
  readonly openDropped: (file: DroppedFile) => Promise<void>
}
