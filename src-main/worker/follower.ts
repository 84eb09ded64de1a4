import { InputError } from '@shared/base/errors'
import type { PathSetting } from '@shared/model/file'
import { survey } from '../folder/survey'
import type { FileReaderOptions } from './file-reader'
import { FolderReader } from './folder-reader'
import { Watcher } from './watcher'

/** A folder that is gone cannot be watched, so its return is polled for. */
const RETRY_MS = 1000

/**
 * Keeps reports about a folder up to date. Every pass discovers the folder afresh and compares,
 * so no order of events can leave it different from a fresh open.
 */
export class Follower {
  private reader: FolderReader
  private readonly watcher: Watcher
  private touched = new Set<string>()
  private isStale = false
  private isClosed = false
  private running: Promise<void> | undefined
  private failure = ''
  private retry: NodeJS.Timeout | undefined

  constructor(
    private readonly folder: string,
    private settings: readonly PathSetting[],
    private readonly options: FileReaderOptions,
  ) {
    this.reader = new FolderReader(folder, options)
    this.watcher = new Watcher({
      onChange: (touched) => this.refresh(touched),
      onProblem: (message) => options.report({ type: 'notice', message }),
    })
    this.refresh()
  }

  configure(settings: readonly PathSetting[]): void {
    this.settings = settings
    this.refresh()
  }

  refresh(touched: Iterable<string> = []): void {
    for (const location of touched) this.touched.add(location)
    this.isStale = true
    this.running ??= this.catchUp()
  }

  async close(): Promise<void> {
    this.isClosed = true
    await this.running
    clearTimeout(this.retry)
    this.watcher.close()
  }

  private async catchUp(): Promise<void> {
    do {
      this.isStale = false
      await this.pass().catch((error: unknown) => this.fail(error))
    } while (this.isStale)
    this.running = undefined
  }

  private async pass(): Promise<void> {
    if (this.isClosed) return
    const { settings, touched } = this
    this.touched = new Set()
    const found = await survey(this.folder, settings)
    this.failure = ''
    await this.reader.read(found, touched)
    // Settings that arrived during the reading would make this linkage useless.
    await new Promise(setImmediate)
    if (settings !== this.settings) return
    await this.reader.settle(settings)
    if (this.watcher.cover(found.folders)) this.isStale = true
  }

  private fail(error: unknown): void {
    // Anything else is a fault of ours: the worker dies of it, and is started afresh.
    if (!(error instanceof InputError)) throw error
    if (error.message !== this.failure) this.options.report({ type: 'failed', message: error.message })
    this.failure = error.message
    this.reader = new FolderReader(this.folder, this.options)
    this.watcher.close()
    clearTimeout(this.retry)
    this.retry = setTimeout(() => this.refresh(), RETRY_MS)
  }
}
