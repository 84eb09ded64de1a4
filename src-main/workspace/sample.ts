import { existsSync, mkdirSync, readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { app } from 'electron'
import { PACKAGE_ROOT } from '../disk/package-root'
import { writeWholeUnflushed } from '../disk/write-whole'

/** A copy of the sample, since the packaged one can be neither watched nor written. Edits to it stay. */
export function copySample(): string {
  const original = join(PACKAGE_ROOT, 'resources', 'sample')
  const copy = join(app.getPath('userData'), 'sample')
  mkdirSync(copy, { recursive: true })
  for (const name of readdirSync(original)) {
    if (!existsSync(join(copy, name)))
      writeWholeUnflushed(join(copy, name), readFileSync(join(original, name)))
  }
  return copy
}
