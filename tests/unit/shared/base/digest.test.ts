import { digest } from '@shared/base/digest'
import { expect, it } from 'vitest'

// Entries' ids are made of digests, and scripts may have stored them.
it.each([
  ['', '', '00000000ztntfp'],
  ['a', '', '0upwsr31r9wi7g'],
  ['fixed a crash', ' ', '1xvz5tq0nm5bjf'],
  ['修复崩溃', '', '0j028sp16kx7xo'],
])('gives "%s" the same digest in every release', (text, ignored, expected) => {
  expect(digest(text, ignored)).toBe(expected)
})
