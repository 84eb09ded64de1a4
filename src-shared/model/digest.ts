const FNV_PRIME = 0x01000193
const MURMUR_MULTIPLIER = 0x5bd1e995

/** A short, stable name for a text: two 32-bit hashes in base 36. It resists accidents, not attackers. */
export function digest(text: string, ignoredCharacter = ''): string {
  const ignored = ignoredCharacter ? ignoredCharacter.charCodeAt(0) : -1
  let low = 0x811c9dc5
  let high = ignoredCharacter ? 0 : text.length
  for (let index = 0; index < text.length; index++) {
    const unit = text.charCodeAt(index)
    if (unit === ignored) continue
    low = Math.imul(low ^ unit, FNV_PRIME)
    high = Math.imul(high ^ unit, MURMUR_MULTIPLIER)
    high ^= high >>> 15
  }
  return (high >>> 0).toString(36).padStart(7, '0') + (low >>> 0).toString(36).padStart(7, '0')
}
