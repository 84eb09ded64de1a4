import fs from 'node:fs'
import { syncBuiltinESMExports } from 'node:module'
import { join, relative } from 'node:path'
import { setTimeout } from 'node:timers/promises'
import { expect, it, onTestFinished, vi } from 'vitest'
import { Linker } from '../../../../src-main/worker/linker'
import { parseFile } from '@shared/parse/parse-file'
import { release } from '../../support/release-text'
import { temporaryFolder, writeFiles } from '../../support/temporary-folder'
import { follow } from './follow'

const PATIENCE = { timeout: 20_000, interval: 10 }

const packageFiles = (name) => ({
  [`packages/${name}/CHANGELOG.md`]: release('1.0.0', `Add kettle ${name}.`),
  [`packages/${name}/towncrier.toml`]: '[tool.towncrier]\ndirectory = "next"\nfilename = "CHANGELOG.md"\n',
  [`packages/${name}/next/1.bugfix`]: `Mend lid ${name}.`,
})

/** Follows two packages. `looked` gives the paths in package `b` that have since been listed, looked up or read. */
async function followPackages() {
  const folder = temporaryFolder({ ...packageFiles('a'), ...packageFiles('b') })
  const view = follow(folder)
  await vi.waitUntil(view.state, PATIENCE)
  // Once the watches are set, the folder is looked at a second time.
  await setTimeout(300)
  const spies = ['readdirSync', 'statSync', 'readFileSync'].map((name) => vi.spyOn(fs, name))
  syncBuiltinESMExports()
  onTestFinished(() => {
    vi.restoreAllMocks()
    syncBuiltinESMExports()
  })
  view.reports.length = 0
  const looked = () =>
    spies
      .flatMap(({ mock }) => mock.calls.map(([location]) => relative(folder, String(location))))
      .filter((path) => path.startsWith(join('packages', 'b')))
  return { folder, view, looked }
}

it('leaves other packages alone when a changelog is saved, as an editor does it', async () => {
  const { folder, view, looked } = await followPackages()
  const changelog = join(folder, 'packages/a/CHANGELOG.md')
  fs.writeFileSync(`${changelog}.tmp`, release('1.0.0', 'Add a tray.'))
  fs.renameSync(changelog, `${changelog}~`)
  fs.renameSync(`${changelog}.tmp`, changelog)
  await expect.poll(view.notes, PATIENCE).toContain('Add a tray.')
  expect(looked()).toEqual([])
  expect(view.reports.filter(({ paths }) => paths)).toEqual([])
})

it('reads the fragments of only the package in which one is saved', async () => {
  const { folder, view, looked } = await followPackages()
  writeFiles(folder, { 'packages/a/next/1.bugfix': 'Mend the spout.' })
  await expect.poll(view.notes, PATIENCE).toContain('Mend the spout.')
  expect(view.notes()).toContain('Mend lid b.')
  expect(looked()).toEqual([])
})

it('lets a save interrupt linking, and then goes on from there or starts again', async () => {
  const readingsOf = (note) =>
    ['a', 'b'].map((name) => ({
      content: parseFile(`${name}/NEWS.md`, release('1.0.0', 'Mend the lid. (#12)', note)),
    }))
  const options = { folder: '/tea', settings: [] }
  const whole = (readings) => new Linker(options).link('', readings, () => false)
  const [first, second] = [readingsOf('Mend the lid. (#12)'), readingsOf('Add a tray. (#13)')]

  const linker = new Linker(options)
  expect(await linker.link('first', first, () => true)).toBeNull()
  let linkage = null
  while (linkage === null) linkage = await linker.link('second', second, () => true)
  expect(linkage).toBe(await whole(second))
  expect(linkage).not.toBe(await whole(first))
})
