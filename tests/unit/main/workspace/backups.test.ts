import { join } from 'node:path'
import { afterEach, beforeEach, expect, it, vi } from 'vitest'
import { Backups } from '../../../../src-main/workspace/backups'
import { temporaryFolder } from '../../support/temporary-folder'

const FOLDER = join('/', 'gone', 'project')

beforeEach(() => void vi.useFakeTimers({ toFake: ['Date'], now: Date.parse('2026-03-14T09:00:00Z') }))
afterEach(() => void vi.useRealTimers())

async function textsOf(backups) {
  return Promise.all((await backups.list(FOLDER)).map((name) => backups.read(FOLDER, name)))
}

it('lists backups newest first, even within a millisecond or after the clock is set back', async () => {
  const backups = new Backups(temporaryFolder())
  await Promise.all(['a', 'b', 'b'].map((text) => backups.write(FOLDER, text)))
  vi.setSystemTime('2020-01-01')
  await backups.write(FOLDER, 'c')
  expect(await textsOf(backups)).toEqual(['c', 'b', 'a'])
})

it('keeps older generations through a burst', async () => {
  const backups = new Backups(temporaryFolder())
  const times = ['2026-01-05T12:00Z', '2026-03-13T12:00Z', '2026-03-14T07:30Z', '2026-03-14T08:58Z']
  for (const time of times) {
    vi.setSystemTime(time)
    await backups.write(FOLDER, time)
  }
  for (let index = 0; index < 100; index++) {
    vi.setSystemTime(Date.parse('2026-03-14T09:00Z') + index * 10_000)
    await backups.write(FOLDER, `burst ${index}`)
  }
  const texts = await textsOf(backups)
  expect(texts[0]).toBe('burst 99')
  expect(texts.slice(-4)).toEqual(times.toReversed())
  expect(texts.length).toBeLessThan(25)
})

it('knows which folders have backups but are gone', async () => {
  const backups = new Backups(join(temporaryFolder(), 'backups'))
  expect(await backups.missingFolders()).toEqual([])
  await backups.write(FOLDER, 'a')
  await backups.write(temporaryFolder(), 'b')
  expect(await backups.missingFolders()).toEqual([FOLDER])
})

it('reads only its own backups', async () => {
  const backups = new Backups(temporaryFolder({ 'private.json': '{}' }))
  await backups.write(FOLDER, 'a')
  await expect(backups.read(FOLDER, '../private.json')).rejects.toThrow('no backup named')
})

it('reports a write that fails', async () => {
  const backups = new Backups(join(temporaryFolder({ file: '' }), 'file'))
  await expect(backups.write(FOLDER, 'a')).rejects.toThrow('The triage backup failed')
})
