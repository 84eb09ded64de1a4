import { digest } from '../../../base/digest'
import { InputError } from '../../../base/errors'
import type { Catalog } from '../../../model/catalog'
import type { ReadFile } from '../../../model/file-edit'
import { normalize } from '../../../parse/blocks/normalize'

/** What stands for a byte that is not UTF-8. */
const LONE_SURROGATE = /\p{Surrogate}/gu

/**
 * A fragment's exact text, or null if it is gone. Throws an `InputError` if it is not what the draft was made
 * from, since its new words would be lost.
 */
export async function readUnchanged(
  { fragments }: Catalog,
  path: string,
  read: ReadFile,
): Promise<string | null> {
  const text = await read(path)
  if (
    text === null ||
    digest(normalize(text.replace(LONE_SURROGATE, '\uFFFD'))) === fragments.get(path)?.digest
  )
    return text
  throw new InputError(`Nothing was written: ${path} has changed since it was read. Look at the draft again.`)
}
