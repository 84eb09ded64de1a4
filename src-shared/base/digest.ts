const FNV_OFFSET = 0x811c9dc5
const FNV_PRIME = 0x01000193
const MURMUR_MULTIPLIER = 0x5bd1e995
const BASE = 36
/** The digits that the largest 32-bit number takes in that base. */
const HASH_DIGITS = 7

/**
 * A short, stable name for a text: two 32-bit hashes in base 36. It resists accidents, not attackers.
 * Ids and stored triage are made of digests, so the value for a text must never change.
 */
export function digest(text: string, ignoredCharacter = ''): string {
  const ignoredUnit = ignoredCharacter ? ignoredCharacter.charCodeAt(0) : -1
  let low = FNV_OFFSET
  let high = ignoredCharacter ? 0 : text.length
  for (let index = 0; index < text.length; index++) {
    const unit = text.charCodeAt(index)
    if (unit === ignoredUnit) continue
    low = Math.imul(low ^ unit, FNV_PRIME)
    high = Math.imul(high ^ unit, MURMUR_MULTIPLIER)
    high ^= high >>> 15
  }
  return digitsOf(high) + digitsOf(low)
}

function digitsOf(hash: number): string {
  return (hash >>> 0).toString(BASE).padStart(HASH_DIGITS, '0')
}
