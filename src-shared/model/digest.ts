/** Signed, or V8 would hold the hash as a float and convert it twice for each character. */
const FNV_OFFSET = 0x811c9dc5 | 0
export const FNV_PRIME = 0x01000193
export const MURMUR_MULTIPLIER = 0x5bd1e995
const DIGITS = '0123456789abcdefghijklmnopqrstuvwxyz'
const BASE = DIGITS.length
const HASH_DIGITS = 7
/** As many of those digits as a number holds exactly. */
const SAFE_DIGITS = 10

const written = Array.from({ length: 2 * HASH_DIGITS }, () => 0)

/** A short, stable name for a text: two 32-bit hashes in base 36. It resists accidents, not attackers. */
export function digest(text: string, ignoredCharacter = ''): string {
  const ignored = ignoredCharacter ? ignoredCharacter.charCodeAt(0) : -1
  let low = FNV_OFFSET
  let high = ignoredCharacter ? 0 : text.length
  for (let index = 0; index < text.length; index++) {
    const unit = text.charCodeAt(index)
    if (unit === ignored) continue
    low = Math.imul(low ^ unit, FNV_PRIME)
    high = Math.imul(high ^ unit, MURMUR_MULTIPLIER)
    high ^= high >>> 15
  }
  writeDigits(high >>> 0, 0)
  writeDigits(low >>> 0, HASH_DIGITS)
  return String.fromCharCode(...written)
}

/** Most of a digest. As a map's key, a string would stay in V8's string table, which each full collection walks. */
export function digestNumber(digest: string): number {
  return parseInt(digest.slice(-SAFE_DIGITS), BASE)
}

/** `toString(36)` would cost as much as the hashing. */
function writeDigits(hash: number, start: number): void {
  for (let at = start + HASH_DIGITS - 1, rest = hash; at >= start; at--, rest = Math.floor(rest / BASE))
    written[at] = DIGITS.charCodeAt(rest - Math.floor(rest / BASE) * BASE)
}
