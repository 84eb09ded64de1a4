import { statSync } from 'node:fs'
import { compareText } from '@shared/base/collections'
import type { FolderState } from '@shared/ipc'
import type { PathSetting } from '@shared/model/file'
import { namedAnewBy, withDeclaredNames } from '../folder/declared-names'
import type { Source } from '../folder/discover'
import type { Survey } from '../folder/survey'
import { hashOf } from './cache'
import { FileReader, type FileReaderOptions, type Reading } from './file-reader'
import type { Linker } from './linker'
import { inReadingOrder } from './reading-order'

/** A progress bar shows no finer step than this, however many files there are. */
const PROGRESS_STEPS = 100

export interface FolderReaderOptions extends FileReaderOptions {
  /** Settles once the window has shown an edit. Linking waits for that, since they would share the processor. */
  readonly whenShown?: () => Promise<void>
}

/** Holds what a folder's files say, and reports what has changed since it last looked. */
export class FolderReader {
  private readonly files: FileReader
  private readings = new Map<string, Reading>()
  private stamps = new Map<string, string>()
  private isSettled = false
  /** The window has yet to be told that a file has come or gone. */
  private hasOtherPaths = true
  /** The key of the files that the window was last told of. */
  private announced = ''
  private linked = { key: '', linkage: '' }
  private linker: { readonly slot: string; readonly linker: Linker } | undefined

  constructor(
    private readonly folder: string,
    private readonly options: FolderReaderOptions,
  ) {
    this.files = new FileReader(options)
  }

  /**
   * `touched` holds locations to read even if their stamps agree: two saves can share a clock tick. The other files
   * are taken to be as they were, unless `checksAll`.
   */
  async read({ sources, known }: Survey, touched: ReadonlySet<string>, checksAll: boolean): Promise<void> {
    const previous = this.readings
    const readings = new Map<string, Reading>()
    const stamps = new Map<string, string>()
    const stale: Source[] = []
    const mayBeRenamed = namedAnewBy(this.folder, touched)
    for (const source of sources) {
      const { path, location } = source
      const last = touched.has(location) || mayBeRenamed(source) ? undefined : this.stamps.get(path)
      const stamp = checksAll || last === undefined ? stampOf(source) : last
      stamps.set(path, stamp)
      if (stamp === last) readings.set(path, previous.get(path)!)
      else stale.push(source)
    }

    const step = Math.ceil(stale.length / PROGRESS_STEPS)
    for (const [done, source] of inReadingOrder(await withDeclaredNames(this.folder, stale)).entries()) {
      if (done % step === 0) {
        this.isSettled = false
        this.options.report({ type: 'progress', step: 'reading', done, total: stale.length })
      }
      readings.set(source.path, await this.files.read(source, previous.get(source.path)))
    }
    for (const file of known) readings.set(file.path, this.files.accept(file, previous.get(file.path)))

    this.hasOtherPaths ||= readings.size !== previous.size
    for (const [path, reading] of readings) {
      const last = previous.get(path)
      this.hasOtherPaths ||= last === undefined
      this.isSettled &&= reading === last
    }
    this.isSettled &&= !this.hasOtherPaths
    this.readings = readings
    this.stamps = stamps
  }

  /**
   * Links what has been read and reports the folder as settled, unless it was already. It leaves off if something
   * else `isWaiting`, and must then be called again.
   */
  async settle(settings: readonly PathSetting[], isWaiting: () => boolean): Promise<void> {
    const { cache, report } = this.options
    const slot = JSON.stringify([this.folder, settings])
    const paths = [...this.readings.keys()].sort(compareText)
    const readings = paths.map((path) => this.readings.get(path)!)
    const key = hashOf(slot, readings.map(({ status, key }) => (status === 'read' ? key : '')).join(''))
    if (key === this.linked.key && this.isSettled) return

    const announce = (): FolderState => {
      const state = { paths: this.hasOtherPaths ? paths : null, settings }
      this.hasOtherPaths = false
      this.announced = key
      return state
    }
    if (key !== this.linked.key) {
      this.isSettled = false
      let linkage = cache.get(slot, key)
      if (linkage === null) {
        report({ type: 'progress', step: 'linking', done: 0, total: 1 })
        if (key !== this.announced) {
          report({ type: 'linking', ...announce() })
          if (this.linked.key !== '') await this.options.whenShown?.()
        }
        linkage = await (await this.linkerFor(slot, settings)).link(key, readings, isWaiting)
        if (linkage === null) return
        cache.set(slot, key, linkage)
      }
      this.linked = { key, linkage }
    }
    this.isSettled = true
    report({ type: 'settled', ...announce(), linkage: this.linked.linkage })
    cache.trimIfDue()
  }

  /** Its code is loaded on first need, since a folder that is all in the cache does without it. */
  private async linkerFor(slot: string, settings: readonly PathSetting[]): Promise<Linker> {
    const { Linker } = await import('./linker')
    if (this.linker?.slot !== slot)
      this.linker = { slot, linker: new Linker({ folder: this.folder, settings }) }
    return this.linker.linker
  }
}

/** Differs whenever a file has been written, replaced, or given other permissions. */
function stampOf({ location, expected, claim }: Source): string {
  try {
    const { ino, size, mtimeMs, ctimeMs } = statSync(location)
    return [location, expected, claim, ino, size, mtimeMs, ctimeMs].join()
  } catch {
    // Reading it will find the cause.
    return ''
  }
}
