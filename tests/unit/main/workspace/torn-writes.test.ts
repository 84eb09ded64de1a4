import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { lengthToKeep } from '../../../../src-main/workspace/torn-writes'

const BLOCK = 32_768

/** A LevelDB log of records with these lengths, and where each record ends. */
function logOf(lengths) {
  let log = Buffer.alloc(0)
  const ends = lengths.map((length) => {
    for (let left = length, isStart = true; left > 0; isStart = false) {
      if (BLOCK - (log.length % BLOCK) < 7) log = Buffer.concat([log], Math.ceil(log.length / BLOCK) * BLOCK)
      const size = Math.min(left, BLOCK - (log.length % BLOCK) - 7)
      const fragment = Buffer.alloc(7 + size, 0xab)
      fragment.writeUInt16LE(size, 4)
      fragment[6] = size === left ? (isStart ? 1 : 4) : isStart ? 2 : 3
      log = Buffer.concat([log, fragment])
      left -= size
    }
    return log.length
  })
  return { log, ends }
}

describe('a database log', () => {
  const length = fc.oneof(fc.integer({ min: 1, max: 3 * BLOCK }), fc.integer({ min: BLOCK - 16, max: BLOCK }))

  it('keeps exactly its whole records, wherever it was cut', () => {
    fc.assert(
      fc.property(fc.array(length, { minLength: 1, maxLength: 4 }), fc.nat(), (lengths, place) => {
        const { log, ends } = logOf(lengths)
        const edges = [...ends, BLOCK].flatMap((edge) => [edge - 1, edge, edge + 3, edge + 7])
        for (const cut of [place % log.length, ...edges].filter((cut) => cut <= log.length))
          expect(lengthToKeep(log.subarray(0, cut))).toBe(ends.findLast((end) => end <= cut) ?? 0)
      }),
    )
  })

  it.each([
    ['an unknown type', 6, 9],
    ['a length past its block', 5, 0xff],
  ])('is left alone when a record has %s', (_, offset, byte) => {
    const { log, ends } = logOf([50, 50, 50])
    log[ends[0] + offset] = byte
    expect(lengthToKeep(log)).toBe(log.length)
  })
})
