import { formatNumber } from '@shared/base/count'
import { expect, test } from 'vitest'

test.each([
  [999, '999'],
  [1000, '1,000'],
  [-123_456_789, '-123,456,789'],
  [1234.5, '1,234.5'],
])('%d is written as %s', (value, text) => expect(formatNumber(value)).toBe(text))
