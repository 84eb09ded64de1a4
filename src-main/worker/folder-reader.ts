import { statSync } from 'node:fs'
import { compareText } from '@shared/base/collections'
import type { PathSetting } from '@shared/model/file'
import type { Source } from '../folder/discover'
import type { Survey } from '../folder/survey'
import { hashOf } from './cache'
import { FileReader, type FileReaderOptions, parsedFileOf, type Reading } from './file-reader'
import { inReadingOrder } from './reading-order'

/** A progress bar shows no finer step than this, however many files there are. */
const PROGRESS_STEPS = 100

/** Holds what a folder's files say, and reports what has changed since it last looked. */
export class FolderReader {
  private readonly files: FileReader
  private readings = new Map<string, Reading>()
  private stamps = new Map<string, string>()
  private isSettled = false
  private linked = { key: '', linkage: '' }

  constructor(
    private readonly folder: string,
    private readonly options: FileReaderOptions,
  ) {
    this.files = new FileReader(options)
  }

  /** `touched` holds locations to read even if their stamps agree: two saves can share a clock tick. */
  async read({ sources, known }: Survey, touched: ReadonlySet<string>): Promise<void> {
    const previous = this.readings
    const readings = new Map<string, Reading>()
    const stamps = new Map(sources.map((source) => [source.path, stampOf(source)]))
    const stale: Source[] = []
    for (const source of sources) {
      const { path, location } = source
      const reading = previous.get(path)
      const isFresh = reading && stamps.get(path) === this.stamps.get(path) && !touched.has(location)
      if (isFresh) readings.set(path, reading)
      else stale.push(source)
    }

    const step = Math.ceil(stale.length / PROGRESS_STEPS)
    for (const [done, source] of inReadingOrder(stale).entries()) {
      if (done % step === 0) {
        this.isSettled = false
        this.options.report({ type: 'progress', step: 'reading', done, total: stale.length })
      }
      readings.set(source.path, await this.files.read(source, previous.get(source.path)))
    }
    for (const file of known) readings.set(file.path, this.files.accept(file, previous.get(file.path)))

    this.isSettled &&=
      readings.size === previous.size &&
      [...readings].every(([path, { key }]) => previous.get(path)?.key === key)
    this.readings = readings
    this.stamps = stamps
  }

  /** Links what has been read and reports the folder as settled, unless it was already. */
  async settle(settings: readonly PathSetting[]): Promise<void> {
    const files = [...this.readings].sort(([a], [b]) => compareText(a, b))
    const readings = files.map(([, reading]) => reading)
    const slot = JSON.stringify([this.folder, settings])
    const key = hashOf(slot, readings.flatMap(({ status, key }) => (status === 'read' ? key : [])).join())
    if (key === this.linked.key && this.isSettled) return

    const paths = files.map(([path]) => path)
    if (key !== this.linked.key) {
      let linkage = this.options.cache.get(slot, key)
      if (linkage === null) {
        this.options.report({ type: 'progress', step: 'linking', done: 0, total: 1 })
        this.options.report({ type: 'linking', paths, settings })
        linkage = await this.link(readings, settings)
        this.options.cache.set(slot, key, linkage)
      }
      this.linked = { key, linkage }
    }
    this.isSettled = true
    this.options.report({ type: 'settled', paths, settings, linkage: this.linked.linkage })
  }

  private async link(readings: readonly Reading[], settings: readonly PathSetting[]): Promise<string> {
    const { buildCatalog } = await import('@shared/catalog/build-catalog')
    const { findLinks } = await import('@shared/duplicates/find-links')
    const { nextReader } = await import('@shared/duplicates/wording/reading')
    const catalog = buildCatalog(readings.map(parsedFileOf), { folder: this.folder, settings })
    return JSON.stringify(findLinks(catalog, nextReader()))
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
