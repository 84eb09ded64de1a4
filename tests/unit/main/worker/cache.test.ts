import { readdirSync, statSync, truncateSync } from 'node:fs'
import { join } from 'node:path'
import { expect, it } from 'vitest'
import { Cache } from '../../../../src-main/worker/cache'
import { temporaryFolder } from '../../support/temporary-folder'

const filesIn = (folder) => readdirSync(folder).map((name) => join(folder, name))

it('holds one result for each slot', () => {
  const folder = temporaryFolder()
  const cache = new Cache(folder, 'code')
  cache.set('slot', 'old', 'first')
  cache.set('slot', 'new', 'second\n茶')
  expect([cache.get('slot', 'old'), cache.get('slot', 'new')]).toEqual([null, 'second\n茶'])
  expect(filesIn(folder)).toHaveLength(1)
})

it('misses a result that was cut short', () => {
  const folder = temporaryFolder()
  const cache = new Cache(folder, 'code')
  cache.set('slot', 'key', 'a whole result')
  const [file] = filesIn(folder)
  truncateSync(file, statSync(file).size - 1)
  expect(cache.get('slot', 'key')).toBeNull()
})

it('stays within its size', () => {
  const folder = temporaryFolder()
  const cache = new Cache(folder, 'code', 10_000)
  for (let slot = 0; slot < 50; slot++) {
    cache.set(String(slot), 'key', 'x'.repeat(1000))
    cache.trimIfDue()
  }
  const bytes = filesIn(folder).reduce((total, file) => total + statSync(file).size, 0)
  expect(bytes).toBeGreaterThan(5000)
  expect(bytes).toBeLessThanOrEqual(10_000)
})

it('only misses where it cannot write', () => {
  const cache = new Cache(join(temporaryFolder({ file: '' }), 'file'), 'code')
  cache.set('slot', 'key', 'result')
  expect(cache.get('slot', 'key')).toBeNull()
})
