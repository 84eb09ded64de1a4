import { readFileSync, statSync } from 'node:fs'
import { getBOMEncoding, legacyHookDecode } from '@exodus/bytes/encoding-lite.js'
import { InputError } from '@shared/base/errors'
import { LIMITS } from '@shared/model/limits'
import { causeOf } from '../disk/problems'

const MEGABYTE = 1024 * 1024

/** A file's bytes. Throws an `InputError`, whose message leaves naming the file to the caller. */
export function readBytes(location: string, limit: number = LIMITS.fileBytes): Buffer {
  try {
    const stats = statSync(location)
    // Reading a pipe or a device could block for ever.
    if (!stats.isFile()) throw new Error('it is not a regular file')
    if (stats.size > limit) {
      throw new Error(`it is larger than the limit of ${limit / MEGABYTE} MB`)
    }
    return readFileSync(location)
  } catch (error) {
    throw new InputError(`Cannot be read: ${causeOf(error)}.`)
  }
}

/** UTF-8, unless a byte order mark says UTF-16. Throws an `InputError` for bytes that are not text. */
export function decodeText(bytes: Uint8Array): string {
  const text = legacyHookDecode(bytes)
  // Bytes are far quicker to search than text.
  if (bytes.includes(0) && text.includes('\0')) {
    throw new InputError(
      'Not text: it holds NUL bytes, as binary files and UTF-16 without a byte order mark do. Save it as UTF-8.',
    )
  }
  return text
}

/** Like `decodeText`, but refuses bytes that do not fit: for words that would otherwise be stored garbled. */
export function decodeExactly(bytes: Uint8Array): string {
  const text = decodeText(bytes)
  const encoding = getBOMEncoding(bytes) ?? 'utf-8'
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes)
  } catch {
    const line = text.slice(0, text.indexOf('\uFFFD')).split('\n').length
    throw new InputError(`Line ${line} is not ${encoding.toUpperCase()}. Save the file as UTF-8.`)
  }
}

/** The text of a file that the user named. Pass `decodeText` where a garbled character does no harm. */
export function readText(location: string, decode = decodeExactly): string {
  try {
    return decode(readBytes(location))
  } catch (error) {
    throw error instanceof InputError ? new InputError(`${location}: ${error.message}`) : error
  }
}
