import { renameSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { setTimeout } from 'node:timers/promises'
import { describe, expect, it, vi } from 'vitest'
import { release } from '../../support/release-text'
import { temporaryFolder, writeFiles } from '../../support/temporary-folder'
import { follow } from './follow'

const PATIENCE = { timeout: 20_000, interval: 10 }
const FILES = {
  'CHANGELOG-1.9.md': release('1.9.0', 'Add a kettle.'),
  'CHANGELOG-1.10.md': release('1.10.0', 'Add a teapot.'),
}

async function settled(folder, options?) {
  const view = follow(folder, options)
  await vi.waitUntil(view.state, PATIENCE)
  return view
}

describe('reading', () => {
  it('streams the current file and then the newest versions', async () => {
    const view = await settled(temporaryFolder({ ...FILES, 'CHANGELOG.md': release('2.0.0', 'Add a tray.') }))
    expect(view.pathsOf('file')).toEqual(['CHANGELOG.md', 'CHANGELOG-1.10.md', 'CHANGELOG-1.9.md'])
  })

  it('settles an empty folder', async () => {
    expect((await settled(temporaryFolder())).state().files).toEqual([])
  })

  it('applies settings', async () => {
    const view = await settled(temporaryFolder(FILES))
    const settings = [{ path: 'CHANGELOG-1.9.md', included: false }]
    view.follower.configure(settings)
    await expect.poll(view.notes, PATIENCE).toEqual(['Add a teapot.'])
    expect(view.reports.at(-1)).toMatchObject({ type: 'settled', settings })
  })

  it('refuses a file that killed earlier workers, until it changes', async () => {
    const folder = temporaryFolder(FILES)
    const { key } = (await settled(folder)).reports.find(({ type }) => type === 'parsing')
    const view = await settled(folder, { fatalKeys: [key] })
    expect(view.state().files.map(({ status }) => status)).toEqual(['refused', 'read'])
    writeFiles(folder, { 'CHANGELOG-1.10.md': release('1.10.0', 'Add a cup.') })
    await expect.poll(view.notes, PATIENCE).toEqual(['Add a cup.', 'Add a kettle.'])
  })
})

describe('the cache', () => {
  const isWork = ({ type, step }) => type === 'parsing' || step === 'linking'

  it('spares an unchanged folder both parsing and linking', async () => {
    const [folder, cacheFolder] = [temporaryFolder({ ...FILES, 'README.md': 'Tea.' }), temporaryFolder()]
    const first = await settled(folder, { cacheFolder })
    const second = await settled(folder, { cacheFolder })
    expect(first.reports.filter(isWork)).toHaveLength(4)
    expect(second.reports.filter(isWork)).toEqual([])
    expect(second.state()).toEqual(first.state())
  })

  it('is not used for other content, or by other code', async () => {
    const [folder, cacheFolder] = [temporaryFolder(FILES), temporaryFolder()]
    await (await settled(folder, { cacheFolder })).follower.close()
    writeFiles(folder, { 'CHANGELOG-1.9.md': release('1.9.0', 'Add a bottle.') })
    expect((await settled(folder, { cacheFolder })).pathsOf('parsing')).toEqual(['CHANGELOG-1.9.md'])
    expect((await settled(folder, { cacheFolder, digest: 'two' })).pathsOf('parsing')).toHaveLength(2)
  })
})

describe('watching', () => {
  it('reads only the file that was saved, here by rename', async () => {
    const folder = temporaryFolder(FILES)
    const view = await settled(folder)
    view.reports.length = 0
    writeFileSync(join(folder, '.saving'), release('1.9.0', 'Add a bottle.'))
    renameSync(join(folder, '.saving'), join(folder, 'CHANGELOG-1.9.md'))
    await expect.poll(view.notes, PATIENCE).toEqual(['Add a teapot.', 'Add a bottle.'])
    expect(view.pathsOf('file')).toEqual(['CHANGELOG-1.9.md'])
  })

  it('names the files that it will link before it links them', async () => {
    const folder = temporaryFolder(FILES)
    const view = await settled(folder)
    view.reports.length = 0
    rmSync(join(folder, 'CHANGELOG-1.9.md'))
    await expect.poll(view.notes, PATIENCE).toEqual(['Add a teapot.'])
    expect(view.reports.filter(({ settings }) => settings)).toMatchObject([
      { type: 'linking', paths: ['CHANGELOG-1.10.md'] },
      { type: 'settled', paths: null },
    ])
  })

  it('links an edit only once the window has shown it', async () => {
    const folder = temporaryFolder(FILES)
    let show
    const view = await settled(folder, { whenShown: () => new Promise((shown) => (show = shown)) })
    writeFiles(folder, { 'CHANGELOG-1.9.md': release('1.9.0', 'Add a bottle.') })
    await vi.waitUntil(() => show, PATIENCE)
    await setTimeout(200)
    const last = view.reports.at(-1)
    show()
    expect(last.type).toBe('linking')
    await expect.poll(view.notes, PATIENCE).toContain('Add a bottle.')
  })

  it('follows the name in a manifest that is saved', async () => {
    const folder = temporaryFolder({ ...FILES, 'package.json': '{ "name": "kettle" }' })
    const view = await settled(folder)
    await setTimeout(300)
    writeFiles(folder, { 'package.json': '{ "name": "teapot" }' })
    const names = () => view.state()?.files.flatMap(({ declaredName }) => declaredName ?? [])
    await expect.poll(names, PATIENCE).toEqual(['teapot', 'teapot'])
  })

  it('reports nothing when other files change', async () => {
    const folder = temporaryFolder(FILES)
    const view = await settled(folder)
    view.reports.length = 0
    writeFiles(folder, { 'src/main.go': 'package main' })
    await setTimeout(500)
    expect(view.reports).toEqual([])
  })

  it('follows a checkout that changes 200 files', async () => {
    const branch = (name) =>
      Object.fromEntries(
        Array.from({ length: 200 }, (_, index) => [
          `p${index}/CHANGELOG.md`,
          release('1.0.0', `Add ${name}.`),
        ]),
      )
    const folder = temporaryFolder(branch('a kettle'))
    const view = await settled(folder)
    for (const [path, text] of Object.entries(branch('a teapot'))) {
      rmSync(join(folder, path, '..'), { recursive: true })
      writeFiles(folder, { [path]: text })
      await setTimeout(1)
    }
    await expect.poll(view.notes, PATIENCE).toEqual(Array(200).fill('Add a teapot.'))
  })

  it.each(['', 'a', 'a/b'])('still watches "%s" after it was away for only a moment', async (path) => {
    const folder = temporaryFolder({ 'a/b/NEWS.md': release('1.0.0', 'Add a kettle.'), 'a/x': '' })
    const view = await settled(folder)
    await setTimeout(300)
    renameSync(join(folder, path), `${folder}-away`)
    await setTimeout(20)
    renameSync(`${folder}-away`, join(folder, path))
    await setTimeout(300)
    writeFiles(join(folder, path), { 'CHANGELOG.md': release('2.0.0', 'Add a teapot.') })
    await expect.poll(view.notes, PATIENCE).toContain('Add a teapot.')
  })

  it.each(['a', 'a/b'])('follows its path when "%s" above it is renamed and made again', async (above) => {
    const top = temporaryFolder({ 'a/b/tea/NEWS.md': release('1.0.0', 'Add a kettle.') })
    const view = await settled(join(top, 'a/b/tea'))
    await setTimeout(300)
    renameSync(join(top, above), join(top, 'old'))
    writeFiles(top, { 'a/b/tea/NEWS.md': release('1.0.0', 'Add a bottle.') })
    await expect.poll(view.notes, PATIENCE).toEqual(['Add a bottle.'])
    await setTimeout(300)
    writeFiles(top, { 'a/b/tea/NEWS.md': release('1.0.0', 'Add a teapot.') })
    await expect.poll(view.notes, PATIENCE).toEqual(['Add a teapot.'])
    renameSync(join(top, above), join(top, 'older'))
    await expect.poll(() => view.state()?.failure, PATIENCE).toContain('does not exist')
  })

  it('says once that the folder is gone, and watches it again when it returns', async () => {
    const folder = temporaryFolder(FILES)
    const view = await settled(folder)
    renameSync(folder, `${folder}-away`)
    await expect.poll(() => view.state()?.failure, PATIENCE).toContain('does not exist')
    view.follower.refresh()
    renameSync(`${folder}-away`, folder)
    await expect.poll(view.notes, PATIENCE).toHaveLength(2)
    rmSync(join(folder, 'CHANGELOG-1.9.md'))
    await expect.poll(view.notes, PATIENCE).toEqual(['Add a teapot.'])
    expect(view.pathsOf('failed')).toHaveLength(1)
  })
})
