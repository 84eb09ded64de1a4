import { mkdirSync, rmdirSync } from 'node:fs'
import { dirname, resolve } from 'node:path'
import { InputError } from '@shared/base/errors'
import { causeOf } from './problems'

/** Makes the folders that a write needs, and removes the new ones again if it fails. */
export async function withFolders(folders: readonly string[], write: () => Promise<void>): Promise<void> {
  const made: [innermost: string, outermost: string][] = []
  try {
    for (const folder of folders) {
      const outermost = makeFolder(folder)
      if (outermost) made.unshift([resolve(folder), outermost])
    }
    await write()
  } catch (error) {
    for (const [innermost, outermost] of made) removeFolders(innermost, outermost)
    throw error
  }
}

/** Returns the outermost folder that it had to make, if any. */
function makeFolder(location: string): string | undefined {
  try {
    return mkdirSync(resolve(location), { recursive: true })
  } catch (error) {
    throw new InputError(`Cannot make the folder ${location}: ${causeOf(error)}.`)
  }
}

function removeFolders(innermost: string, outermost: string): void {
  try {
    for (let folder = innermost; folder.startsWith(outermost); folder = dirname(folder)) rmdirSync(folder)
  } catch {
    // Something else has put a file there, so the folder stays.
  }
}
