import { isUtf8 } from 'node:buffer'
import { getBOMEncoding } from '@exodus/bytes/encoding-lite.js'

/** In bytes read as Latin-1: what may be one character of UTF-8, or any other byte beyond ASCII. */
const NOT_ASCII = /[\xC2-\xDF][\x80-\xBF]|[\xE0-\xEF][\x80-\xBF]{2}|[\xF0-\xF4][\x80-\xBF]{3}|[\x80-\xFF]/g
/** The lone surrogate that stands for a byte that is not UTF-8, as in Python's `surrogateescape`. */
const ESCAPED_BYTE = /([\uDC80-\uDCFF])/u
const ESCAPE_BASE = 0xdc00

/** Text from which `toExactBytes` gives these very bytes back. */
export function toExactText(bytes: Buffer): string {
  const encoding = getBOMEncoding(bytes)
  if (encoding === 'utf-16le') return bytes.toString('utf16le')
  if (encoding === 'utf-16be')
    return Buffer.from(bytes.subarray(0, bytes.length & ~1))
      .swap16()
      .toString('utf16le')
  if (isUtf8(bytes)) return bytes.toString()
  return bytes.toString('latin1').replace(NOT_ASCII, (run) => {
    const own = Buffer.from(run, 'latin1')
    return isUtf8(own) ? own.toString() : String.fromCharCode(...[...own].map((byte) => ESCAPE_BASE + byte))
  })
}

/** Encodes text as the file whose bytes are `like` is encoded. */
export function toExactBytes(text: string, like: Buffer | null): Buffer {
  const encoding = like && getBOMEncoding(like)
  if (encoding === 'utf-16le') return Buffer.from(text, 'utf16le')
  if (encoding === 'utf-16be') return Buffer.from(text, 'utf16le').swap16()
  return Buffer.concat(
    text
      .split(ESCAPED_BYTE)
      .map((piece, at) => (at % 2 ? Buffer.of(piece.charCodeAt(0) - ESCAPE_BASE) : Buffer.from(piece))),
  )
}
