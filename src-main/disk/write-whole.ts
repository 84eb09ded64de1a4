import { statSync } from 'node:fs'
import { writeFile } from 'node:fs/promises'
import { InputError } from '@shared/base/errors'
import { causeOf, codeOf } from './problems'
import { type Content, Replacement } from './replacement'

/**
 * Gives every location its content, or throws an `InputError` with the cause and leaves them all as they were.
 * A content of null removes the file. Each file keeps its permissions, and a symbolic link stays a link.
 */
export async function writeAllOrNone(contents: ReadonlyMap<string, Content | null>): Promise<void> {
  const replacements: Replacement[] = []
  const streams = new Map<string, Content>()
  let current = ''
  try {
    for (const [location, content] of contents) {
      current = location
      if (content !== null && isStream(location)) streams.set(location, content)
      else {
        const replacement = new Replacement(location, content)
        replacements.push(replacement)
        replacement.prepare()
        if (contents.size > 1) replacement.keepOld()
        await replacement.flush()
      }
    }
    // What a pipe has taken cannot be taken back, so it gets nothing until every file is ready.
    for (const [location, content] of streams) await writeFile((current = location), content)
    for (const replacement of replacements) {
      current = replacement.location
      replacement.commit()
    }
  } catch (error) {
    const unrestored = replacements.flatMap((replacement) => replacement.undo() ?? [])
    throw cannotWrite(current, error, unrestored)
  } finally {
    for (const replacement of replacements) replacement.cleanUp()
  }
}

/** `writeAllOrNone` for one file. */
export function writeWhole(location: string, content: Content): Promise<void> {
  return writeAllOrNone(new Map([[location, content]]))
}

/** `writeWhole` without the wait for the disk, for a file that may be lost in a power cut, such as a cache. */
export function writeWholeUnflushed(location: string, content: Content): void {
  const replacement = new Replacement(location, content)
  try {
    replacement.prepare()
    replacement.commit()
  } catch (error) {
    throw cannotWrite(location, error)
  } finally {
    replacement.cleanUp()
  }
}

/** A rename would replace a pipe or a device such as /dev/null, rather than write to it. */
function isStream(location: string): boolean {
  const stats = statSync(location, { throwIfNoEntry: false })
  return stats !== undefined && !stats.isFile() && !stats.isDirectory()
}

function cannotWrite(location: string, error: unknown, remarks: readonly string[] = []): InputError {
  const cause = codeOf(error) === 'ENOENT' ? 'its folder does not exist' : causeOf(error)
  return new InputError([`Cannot write ${location}: ${cause}.`, ...remarks].join(' '))
}
