import { wordDiff } from '@shared/markup/word-diff'
import fc from 'fast-check'
import { expect, test } from 'vitest'

test('a reworded phrase is one stretch, though its spaces agree', () => {
  expect(wordDiff('Fix the old cache', 'Fixed a new cache')).toEqual([
    { before: 'Fix the old', after: 'Fixed a new' },
    { before: ' cache', after: ' cache' },
  ])
})

test('the stretches add up to both texts', () => {
  const text = fc
    .array(fc.constantFrom('fix', 'the', 'cache', ' ', ' ', ',', '\n'))
    .map((all) => all.join(''))
  fc.assert(
    fc.property(text, text, (before, after) => {
      const stretches = wordDiff(before, after)
      expect(stretches.map((each) => each.before).join('')).toBe(before)
      expect(stretches.map((each) => each.after).join('')).toBe(after)
    }),
  )
})
