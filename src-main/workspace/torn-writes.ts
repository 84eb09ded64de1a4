import { readdirSync, readFileSync, truncateSync } from 'node:fs'
import { join } from 'node:path'

/** Where Chromium keeps the page's IndexedDB, within a profile. */
const DATABASE_FOLDER = join('IndexedDB', 'app_notesift_0.indexeddb.leveldb')
/** `000003.log`, `MANIFEST-000001`: the files that LevelDB appends records to. */
const LOG_NAME = /^(?:\d+\.log|MANIFEST-\d+)$/

// LevelDB's log format: blocks of fragments, each after a checksum (4 bytes), a length (2) and a type (1).
const BLOCK_BYTES = 32_768
const HEADER_BYTES = 7
const FRAGMENT = { full: 1, last: 4 }

/**
 * Cuts off a write that a kill left unfinished, and that was therefore never shown as saved. Chromium would
 * append after it, find the log corrupt one launch later, and delete the database. Must run before the page loads.
 */
export function trimTornWrites(profile: string): void {
  const folder = join(profile, DATABASE_FOLDER)
  try {
    for (const name of readdirSync(folder).filter((name) => LOG_NAME.test(name))) {
      const log = readFileSync(join(folder, name))
      const length = lengthToKeep(log)
      if (length < log.length) truncateSync(join(folder, name), length)
    }
  } catch {
    // There is no database yet, or the page will report that it cannot be read.
  }
}

/** Up to the end of the last whole record. A log that is damaged in any other way is kept as it is. */
export function lengthToKeep(log: Buffer): number {
  let whole = 0
  for (let at = 0; at + HEADER_BYTES <= log.length;) {
    const room = BLOCK_BYTES - (at % BLOCK_BYTES)
    if (room < HEADER_BYTES) {
      at += room
      continue
    }
    const size = HEADER_BYTES + log.readUInt16LE(at + 4)
    const type = log.readUInt8(at + 6)
    if (size > room || type < FRAGMENT.full || type > FRAGMENT.last) return log.length
    at += size
    if (at <= log.length && (type === FRAGMENT.full || type === FRAGMENT.last)) whole = at
  }
  return whole
}
