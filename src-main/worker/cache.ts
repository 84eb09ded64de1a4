import { createHash } from 'node:crypto'
import { mkdirSync, readdirSync, readFileSync, rmSync, statSync } from 'node:fs'
import { join } from 'node:path'
import { crc32 } from 'node:zlib'
import { writeWholeUnflushed } from '../disk/write-whole'

/** Room for a dozen folders the size of Kubernetes' history. */
const MAX_BYTES = 256 * 1024 * 1024
/** Trimming lists the whole cache, so it waits until this share of the room has been written. */
const TRIM_SHARE = 1 / 16

export function hashOf(...parts: readonly (string | Uint8Array)[]): string {
  return parts.reduce((hash, part) => hash.update(part).update('\0'), createHash('sha256')).digest('hex')
}

/**
 * Results on disk. A slot holds one result, valid for one key, so editing a file replaces its result
 * rather than adding another. It is disposable: whatever goes wrong here is a miss, never an error.
 */
export class Cache {
  /** The first write of all makes a trim due. */
  private writtenSinceTrim: number | undefined

  constructor(
    private readonly folder: string,
    /** Results made by another version of the code are misses. */
    private readonly codeDigest: string,
    private readonly maxBytes = MAX_BYTES,
  ) {}

  get(slot: string, key: string): string | null {
    try {
      const bytes = readFileSync(this.locationOf(slot))
      const bodyStart = bytes.indexOf('\n') + 1
      const body = bytes.subarray(bodyStart)
      return bytes.toString('utf8', 0, bodyStart) === this.headerOf(key, body) ? body.toString() : null
    } catch {
      return null
    }
  }

  set(slot: string, key: string, text: string): void {
    try {
      const body = Buffer.from(text)
      mkdirSync(this.folder, { recursive: true })
      writeWholeUnflushed(this.locationOf(slot), Buffer.concat([Buffer.from(this.headerOf(key, body)), body]))
      this.writtenSinceTrim = (this.writtenSinceTrim ?? Infinity) + body.length
    } catch {
      // The next reading is slower, and no worse.
    }
  }

  /** For a moment when nobody waits. */
  trimIfDue(): void {
    try {
      if ((this.writtenSinceTrim ?? 0) > this.maxBytes * TRIM_SHARE) this.trim()
    } catch {
      // Another reader may be trimming too.
    }
  }

  /** Removes the oldest results, leaving room for all that can be written before the next trim. */
  private trim(): void {
    this.writtenSinceTrim = 0
    const files = readdirSync(this.folder)
      .map((name) => join(this.folder, name))
      .map((location) => ({ location, stats: statSync(location) }))
      .sort((a, b) => b.stats.mtimeMs - a.stats.mtimeMs)
    let room = this.maxBytes * (1 - TRIM_SHARE)
    for (const { location, stats } of files) {
      room -= stats.size
      if (room < 0) rmSync(location, { force: true })
    }
  }

  /** The checksum catches a file that a power cut damaged, which spares every write a flush to disk. */
  private headerOf(key: string, body: Uint8Array): string {
    return `${this.codeDigest} ${key} ${crc32(body)}\n`
  }

  private locationOf(slot: string): string {
    return join(this.folder, hashOf(slot))
  }
}
