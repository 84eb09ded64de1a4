import { randomBytes } from 'node:crypto'
import { lstatSync, readdirSync, unlinkSync } from 'node:fs'
import { dirname, join } from 'node:path'

/** `.notesift-3fa9c01b77de.tmp`. */
const NEW_CONTENT = /^\.notesift-[\da-f]{12}\.tmp$/
/** No write takes this long, so a file of this age is not one that another process is still writing. */
const ABANDONED_AFTER_MILLISECONDS = 60_000

/** Each folder is listed once, however many files are written to it. */
const tidied = new Set<string>()

/**
 * A free name for a file's new content (`tmp`) or its old content (`old`).
 * It is in the file's own folder, since a rename cannot cross disks.
 */
export function spareBeside(location: string, extension: 'tmp' | 'old'): string {
  return join(dirname(location), `.notesift-${randomBytes(6).toString('hex')}.${extension}`)
}

/** Removes the new content that killed writes left in a folder. Old content stays, as it may be the only copy. */
export function removeAbandoned(folder: string): void {
  if (tidied.has(folder)) return
  tidied.add(folder)
  try {
    for (const name of readdirSync(folder).filter((each) => NEW_CONTENT.test(each))) {
      const location = join(folder, name)
      if (Date.now() - lstatSync(location).mtimeMs > ABANDONED_AFTER_MILLISECONDS) unlinkSync(location)
    }
  } catch {
    // Tidying must not fail the write. If the folder is unusable, the write itself says why.
  }
}
