import { expect, it } from 'vitest'
import { fitsChannel } from '../../../../src-main/ipc/arguments'

it.each([
  ['folder:close', []],
  ['file:lines', ['NEWS', 1, 2]],
  ['folder:configure', [[{ path: 'NEWS' }, { path: 'a', included: false, project: 'b' }]]],
  ['export:folder', [[{ name: 'a.md', text: '' }]]],
])('lets %s take %j', (channel, args) => {
  expect(fitsChannel(channel, args)).toBe(true)
})

it.each([
  ['folder:close', ['extra']],
  ['file:lines', ['NEWS', 1]],
  ['file:lines', ['NEWS', 1, NaN]],
  ['link:open', [['https://example.org']]],
  ['import:file', ['constructor']],
  ['export:file', [null]],
  ['export:folder', [Array(2)]],
  ['folder:configure', [[{ path: 'NEWS', included: 'yes' }]]],
])('refuses %s with %j', (channel, args) => {
  expect(fitsChannel(channel, args)).toBe(false)
})
