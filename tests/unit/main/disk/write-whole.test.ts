import * as fs from 'node:fs'
import { join } from 'node:path'
import { describe, expect, it, onTestFinished, vi } from 'vitest'
import { writeAllOrNone, writeWhole, writeWholeUnflushed } from '../../../../src-main/disk/write-whole'
import { Backups } from '../../../../src-main/workspace/backups'
import { mountSmallDisk, NO_MOUNT } from '../../support/small-disk'
import { temporaryFolder, writeFiles } from '../../support/temporary-folder'

vi.mock('node:fs', { spy: true })

const contentsOf = (folder) =>
  Object.fromEntries(
    fs.readdirSync(folder).map((name) => [name, fs.readFileSync(join(folder, name), 'utf8')]),
  )
const writeIn = (folder, files: Record<string, string | null>) =>
  writeAllOrNone(new Map(Object.entries(files).map(([name, text]) => [join(folder, name), text])))

function smallDisk(skip) {
  const folder = temporaryFolder()
  const unmount = mountSmallDisk(folder) ?? skip(NO_MOUNT)
  onTestFinished(unmount)
  return folder
}

describe.each([
  ['flushed', writeWhole],
  ['unflushed', async (location, text) => writeWholeUnflushed(location, text)],
])('one file, %s', (_, write) => {
  it('keeps the old file whole on a nearly full disk, and leaves nothing else', async ({ skip }) => {
    const folder = smallDisk(skip)
    writeFiles(folder, { a: 'old' })
    await expect(write(join(folder, 'a'), 'x'.repeat(20_000))).rejects.toThrow('the disk is full')
    expect(contentsOf(folder)).toEqual({ a: 'old' })
  })

  it.skipIf(process.platform === 'win32')('keeps permissions and a symbolic link', async () => {
    const folder = temporaryFolder({ real: 'old' })
    fs.chmodSync(join(folder, 'real'), 0o662)
    fs.symlinkSync('real', join(folder, 'link'))
    fs.symlinkSync('new', join(folder, 'dangling'))
    await write(join(folder, 'link'), 'one')
    await write(join(folder, 'dangling'), 'two')
    expect(contentsOf(folder)).toEqual({ real: 'one', link: 'one', new: 'two', dangling: 'two' })
    expect(fs.statSync(join(folder, 'real')).mode & 0o777).toBe(0o662)
  })

  it('refuses a read-only file, even for root', async () => {
    const folder = temporaryFolder({ a: 'old' })
    fs.chmodSync(join(folder, 'a'), 0o444)
    await expect(write(join(folder, 'a'), 'new')).rejects.toThrow('a: it is read-only')
    expect(contentsOf(folder)).toEqual({ a: 'old' })
  })

  it('refuses a file that only others may write', async () => {
    const folder = temporaryFolder({ a: 'old' })
    vi.mocked(fs.accessSync).mockImplementationOnce(() => {
      throw Object.assign(new Error(), { code: 'EACCES' })
    })
    await expect(write(join(folder, 'a'), 'new')).rejects.toThrow('a: permission is denied')
    expect(contentsOf(folder)).toEqual({ a: 'old' })
  })

  it('removes what a killed write left, but no write under way and no old content', async () => {
    const [abandoned, underWay] = ['.notesift-00000000000a.tmp', '.notesift-00000000000b.tmp']
    const kept = { '.notesift-00000000000c.old': 'old', '.notesift-mine.tmp': 'mine' }
    const folder = temporaryFolder({ [abandoned]: 'half', [underWay]: 'half', ...kept })
    for (const name of [abandoned, ...Object.keys(kept)]) fs.utimesSync(join(folder, name), 1000, 1000)
    await write(join(folder, 'a'), 'new')
    expect(contentsOf(folder)).toEqual({ a: 'new', [underWay]: 'half', ...kept })
  })

  it('writes a file whose name is as long as a name can be', async () => {
    const [folder, name] = [temporaryFolder(), 'n'.repeat(255)]
    await write(join(folder, name), 'new')
    expect(contentsOf(folder)).toEqual({ [name]: 'new' })
  })
})

describe('several files', () => {
  const OLD = { replaced: 'old', removed: 'old', last: 'old' }
  const NEW = { replaced: 'new', added: 'new', removed: null, absent: null, last: 'new' }

  it('are replaced, added and removed together', async () => {
    const folder = temporaryFolder(OLD)
    await writeIn(folder, NEW)
    expect(contentsOf(folder)).toEqual({ replaced: 'new', added: 'new', last: 'new' })
  })

  it('stay as they were when the disk fills at the last', async ({ skip }) => {
    const folder = smallDisk(skip)
    writeFiles(folder, { a: 'old' })
    await expect(writeIn(folder, { a: 'new', b: 'x'.repeat(20_000) })).rejects.toThrow('b: the disk is full')
    expect(contentsOf(folder)).toEqual({ a: 'old' })
  })

  it('stay as they were when one that is to be removed is read-only', async () => {
    const folder = temporaryFolder(OLD)
    fs.chmodSync(join(folder, 'removed'), 0o444)
    await expect(writeIn(folder, NEW)).rejects.toThrow('removed: it is read-only')
    expect(contentsOf(folder)).toEqual(OLD)
  })

  it('stay as they were when a folder stands in the way of one', async () => {
    const folder = temporaryFolder({ a: 'old', 'b/inner': '' })
    await expect(writeIn(folder, { a: 'new', b: 'new' })).rejects.toThrow('b: it is a folder')
    fs.rmSync(join(folder, 'b'), { recursive: true })
    expect(contentsOf(folder)).toEqual({ a: 'old' })
  })

  it('are put back when the last cannot be replaced, as on Windows while it is open', async () => {
    const folder = temporaryFolder(OLD)
    const { renameSync } = await vi.importActual<typeof fs>('node:fs')
    onTestFinished(() => void vi.mocked(fs.renameSync).mockReset())
    vi.mocked(fs.renameSync).mockImplementation((from, to) => {
      if (to === join(folder, 'last')) throw Object.assign(new Error(), { code: 'EPERM' })
      renameSync(from, to)
    })
    await expect(writeIn(folder, NEW)).rejects.toThrow('last: permission is denied')
    expect(contentsOf(folder)).toEqual(OLD)
  })
})

it('fails a backup that does not fit, and keeps the one before as the newest', async ({ skip }) => {
  const backups = new Backups(smallDisk(skip))
  await backups.write('/project', 'old')
  await expect(backups.write('/project', 'x'.repeat(20_000))).rejects.toThrow('the disk is full')
  const [newest] = await backups.list('/project')
  expect(await backups.read('/project', newest)).toBe('old')
})
