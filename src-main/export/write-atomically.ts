import { statSync } from 'node:fs'
import { writeFile } from 'node:fs/promises'
import writeFileAtomic from 'write-file-atomic'
import { InputError } from '@shared/model/errors'
import { causeOf, codeOf } from '../folder/problems'

/** Leaves either the old file or the whole new one, whatever happens on the way. */
export async function writeAtomically(location: string, text: string): Promise<void> {
  try {
    // A rename would replace a pipe or a device such as /dev/null, rather than write to it.
    const isSpecial = statSync(location, { throwIfNoEntry: false })?.isFile() === false
    await (isSpecial ? writeFile(location, text) : writeFileAtomic(location, text))
  } catch (error) {
    const cause = codeOf(error) === 'ENOENT' ? 'its folder does not exist' : causeOf(error)
    throw new InputError(`Cannot write ${location}: ${cause}.`)
  }
}
