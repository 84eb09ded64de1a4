import { expect, test } from 'vitest'
import { interleave, median, percentile } from '../../bench/statistics'

test('a median is the middle value, or halfway between the middle two', () => {
  expect(median([30, 4, 200])).toBe(30)
  expect(median([30, 4, 200, 10])).toBe(20)
})

test('the 95th percentile of twenty values leaves out the worst one only', () => {
  const values = Array.from({ length: 20 }, (_, index) => 20 - index)
  expect(percentile(values, 95)).toBe(19)
  expect(percentile([7], 95)).toBe(7)
})

test('contenders take turns to go first, and each keeps its own results', async () => {
  let turn = 0
  const contender = async () => ++turn
  expect(await interleave(3, contender, contender)).toEqual([
    [1, 4, 5],
    [2, 3, 6],
  ])
})
