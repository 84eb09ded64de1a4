import { type FileStatus, type ParsedFile, unreadFile } from '@shared/model/file'
import { packFile, unpackFile } from '@shared/model/packed-file'
import { type Source, unreadable } from '../folder/discover'
import { readBytes } from '../folder/read-text'
import { type Cache, hashOf } from './cache'
import type { WorkerReport } from './messages'

const FATAL_REASON = 'Reading it crashed the reader twice. It will be tried again when it changes.'

/** What one state of a file says. */
export interface Reading {
  /** The same for the same path and content. */
  readonly key: string
  readonly status: FileStatus
  /** The packed file, which is unpacked only when the folder must be linked. */
  content: ParsedFile | string
}

export interface FileReaderOptions {
  readonly cache: Cache
  readonly fatalKeys: readonly string[]
  readonly report: (report: WorkerReport) => void
}

/** Reads one file at a time, from the cache where it can, and reports each reading that is new. */
export class FileReader {
  constructor(private readonly options: FileReaderOptions) {}

  async read(source: Source, previous: Reading | undefined): Promise<Reading> {
    const { cache, fatalKeys, report } = this.options
    const { path, location } = source
    let bytes: Buffer
    try {
      bytes = readBytes(location)
    } catch (error) {
      return this.accept(unreadable(source, error), previous)
    }

    const key = hashOf(path, `${source.expected} ${source.claim} ${source.declaredName}`, bytes)
    if (key === previous?.key) return previous
    if (fatalKeys.includes(key)) return this.accept(unreadFile(path, 'refused', FATAL_REASON), previous)

    const slot = `${location}\0${path}`
    const cached = cache.get(slot, key)
    if (cached !== null) {
      const [status, json] = cached.split('\n') as [FileStatus, string]
      report({ type: 'file', path, status, json })
      return { key, status, content: json }
    }

    // The parser is loaded on first need, since a folder that is all in the cache does without it.
    const { parseSource } = await import('../folder/parse-source')
    report({ type: 'parsing', key, path })
    const file = await parseSource(source, bytes)
    const json = packFile(file)
    report({ type: 'file', path, status: file.status, json })
    cache.set(slot, key, `${file.status}\n${json}`)
    return { key, status: file.status, content: json }
  }

  /** Records a file that has no need of the parser: one that is read already, skipped or refused. */
  accept(file: ParsedFile, previous: Reading | undefined): Reading {
    if (file === previous?.content) return previous
    const json = packFile(file)
    const key = hashOf(json)
    if (key === previous?.key) return previous
    this.options.report({ type: 'file', path: file.path, status: file.status, json })
    return { key, status: file.status, content: file }
  }
}

export function parsedFileOf(reading: Reading): ParsedFile {
  if (typeof reading.content === 'string') reading.content = unpackFile(reading.content)
  return reading.content
}
