import { InputError } from '@shared/base/errors'
import type { PathSetting } from '@shared/model/file'
import { discover } from '../folder/discover'
import { Surveyor } from '../folder/survey'
import { FolderReader, type FolderReaderOptions } from './folder-reader'
import { Listings } from './listings'
import { Watcher } from './watcher'

/** A folder that is gone cannot be watched, so its return is polled for. */
const RETRY_MS = 1000

interface Discovered {
  readonly listings: Listings
  readonly surveyor: Surveyor
}

/**
 * Keeps reports about a folder up to date. After mere saves it reads the saved files. After anything else it
 * discovers the folder afresh and compares, so no order of events can leave it different from a fresh open.
 */
export class Follower {
  private reader: FolderReader
  private readonly watcher: Watcher
  private touched = new Set<string>()
  /** Absent until the folder has been discovered, and again once that may no longer hold. */
  private known: Discovered | undefined
  private totalWatched = 0
  private isStale = false
  private isClosed = false
  private running: Promise<void> | undefined
  private failure = ''
  private retry: NodeJS.Timeout | undefined

  constructor(
    private readonly folder: string,
    private settings: readonly PathSetting[],
    private readonly options: FolderReaderOptions,
  ) {
    this.reader = new FolderReader(folder, options)
    this.watcher = new Watcher({
      onChange: (touched) => this.schedule(touched),
      onProblem: (message) => options.report({ type: 'notice', message }),
    })
    this.refresh()
  }

  configure(settings: readonly PathSetting[]): void {
    this.settings = settings
    this.refresh()
  }

  /** Looks at the whole folder, for changes that the watcher cannot see. */
  refresh(): void {
    this.known = undefined
    this.schedule([])
  }

  private schedule(touched: Iterable<string>): void {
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
    const saved = [...touched]
    const earlier = this.known?.listings.holdAfter(saved) ? this.known : undefined
    const { surveyor } = (this.known = earlier ?? this.discover())
    const found = await surveyor.survey(saved)
    this.failure = ''
    await this.reader.read(found, touched, earlier === undefined)
    // Settings that arrived during the reading would make this linkage useless.
    await new Promise(setImmediate)
    if (settings !== this.settings) return
    await this.reader.settle(settings, () => this.isStale || this.isClosed)
    // Until the next discovery, folders are only ever added.
    if (earlier && found.folders.length === this.totalWatched) return
    this.totalWatched = found.folders.length
    if (this.watcher.cover(found.folders)) this.refresh()
  }

  private discover(): Discovered {
    const listings = new Listings()
    return {
      listings,
      surveyor: new Surveyor(discover(this.folder, this.settings, listings.list), this.settings),
    }
  }

  private fail(error: unknown): void {
    // Anything else is a fault of ours: the worker dies of it, and is started afresh.
    if (!(error instanceof InputError)) throw error
    if (error.message !== this.failure) this.options.report({ type: 'failed', message: error.message })
    this.failure = error.message
    this.reader = new FolderReader(this.folder, this.options)
    this.known = undefined
    this.watcher.close()
    clearTimeout(this.retry)
    this.retry = setTimeout(() => this.refresh(), RETRY_MS)
  }
}
