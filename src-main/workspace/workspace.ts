import { EventEmitter } from 'node:events'
import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { app } from 'electron'
import { distinct } from '@shared/base/collections'
import { InputError } from '@shared/base/errors'
import type { Folder, FolderEvent } from '@shared/ipc'
import type { FileStatus, PathSetting } from '@shared/model/file'
import { folderAt, locateFolder } from '../folder/locate'
import { Supervisor, type SupervisorReport } from '../worker/supervisor'
import createWorker from '../worker/thread?nodeWorker'
import { preferences, remember } from './preferences'

/** As many as a menu shows at a glance. */
const MAX_RECENT = 10

interface OpenFolder {
  readonly folder: Folder
  readonly supervisor: Supervisor
  /** By relative path: all that the renderer has been told of, and so all that it may ask about. */
  statuses: Map<string, FileStatus>
}

/** The open folder, and the stream of events about it. It emits `switched` when another takes its place. */
export class Workspace extends EventEmitter<{ switched: [] }> {
  private current: OpenFolder | undefined
  private readonly openedPaths = new Set<string>()
  /** Reading starts before there is a window to tell. */
  private backlog: FolderEvent[] = []
  private subscriber: ((event: FolderEvent) => void) | undefined

  get folder(): Folder | null {
    return this.current?.folder ?? null
  }

  get statuses(): ReadonlyMap<string, FileStatus> {
    return this.current?.statuses ?? new Map()
  }

  get cacheFolder(): string {
    return join(app.getPath('userData'), 'readings')
  }

  get recent(): Folder[] {
    return preferences().recentFolders.map(folderAt)
  }

  requireFolder(): Folder {
    if (!this.folder) throw new InputError('No folder is open.')
    return this.folder
  }

  hasOpened(path: string): boolean {
    return this.openedPaths.has(path)
  }

  /** Opening the open folder reads it again, and leaves the window as it is. */
  open(path: string): void {
    const folder = locateFolder(path)
    if (folder.path !== this.folder?.path) this.switchTo(this.prepare(folder))
    this.current?.supervisor.start()
    this.openedPaths.add(folder.path)

    const recentFolders = distinct([folder.path, ...preferences().recentFolders]).slice(0, MAX_RECENT)
    if (existsSync(folder.path)) remember({ lastFolder: folder.path, recentFolders })
    this.emit('switched')
  }

  close(): void {
    this.switchTo(undefined)
    remember({ lastFolder: null })
    this.emit('switched')
  }

  configure(settings: readonly PathSetting[]): void {
    this.current?.supervisor.configure(settings)
  }

  refresh(): void {
    this.current?.supervisor.request({ type: 'refresh' })
  }

  markShown(): void {
    this.current?.supervisor.request({ type: 'shown' })
  }

  subscribe(subscriber: (event: FolderEvent) => void): void {
    const isReload = this.subscriber !== undefined
    this.subscriber = subscriber
    // Keeping every file here for a page that is seldom reloaded would double their memory.
    if (isReload && this.current) {
      subscriber({ type: 'opened', folder: this.current.folder })
      this.current.supervisor.start()
    }
    for (const event of this.backlog.splice(0)) subscriber(event)
  }

  private prepare(folder: Folder): OpenFolder {
    const { cacheFolder } = this
    const report = (report: SupervisorReport): void => this.relay(open, report)
    const supervisor = new Supervisor({ folder: folder.path, cacheFolder, createWorker, report })
    const open: OpenFolder = { folder, supervisor, statuses: new Map() }
    return open
  }

  private switchTo(open: OpenFolder | undefined): void {
    this.current?.supervisor.stop()
    this.current = open
    this.backlog = []
    this.publish(open ? { type: 'opened', folder: open.folder } : { type: 'closed' })
  }

  private relay(open: OpenFolder, report: SupervisorReport): void {
    if (report.type === 'file') open.statuses.set(report.path, report.status)
    if ('paths' in report && report.paths) {
      const paths = new Set(report.paths)
      open.statuses = new Map([...open.statuses].filter(([path]) => paths.has(path)))
    }
    this.publish(report)
  }

  private publish(event: FolderEvent): void {
    if (this.subscriber) this.subscriber(event)
    else this.backlog.push(event)
  }
}
