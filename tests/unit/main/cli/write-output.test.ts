import { execFileSync } from 'node:child_process'
import { readdirSync, readFileSync, statSync, symlinkSync } from 'node:fs'
import { readFile } from 'node:fs/promises'
import { join } from 'node:path'
import { expect, it } from 'vitest'
import { writeOutput } from '../../../../src-main/cli/write-output'
import { catalogOf } from '../../support/builders'
import { release } from '../../support/release-text'
import { temporaryFolder } from '../../support/temporary-folder'

const FILES = { 'CHANGELOG.md': release('1.0.0', 'Add a kettle.') }

const write = (folder, name, force = false) =>
  writeOutput(join(folder, name), { text: 'Notes' }, { path: folder, catalog: catalogOf(FILES), force })

it('writes a file and leaves nothing else behind', async () => {
  const folder = temporaryFolder(FILES)
  await write(folder, 'notes.md')
  expect(readdirSync(folder).sort()).toEqual(['CHANGELOG.md', 'notes.md'])
})

it('overwrites a changelog, under any name, only by force', async () => {
  const folder = temporaryFolder(FILES)
  symlinkSync('CHANGELOG.md', join(folder, 'alias'))
  await expect(write(folder, 'CHANGELOG.md')).rejects.toThrow('--force')
  await expect(write(folder, 'alias')).rejects.toThrow('--force')
  expect(readFileSync(join(folder, 'CHANGELOG.md'), 'utf8')).toBe(FILES['CHANGELOG.md'])
  await write(folder, 'CHANGELOG.md', true)
  expect(readFileSync(join(folder, 'CHANGELOG.md'), 'utf8')).toBe('Notes')
})

it.skipIf(process.platform === 'win32')('writes into a pipe, and leaves it a pipe', async () => {
  const folder = temporaryFolder(FILES)
  const pipe = join(folder, 'pipe')
  execFileSync('mkfifo', [pipe])
  const [text] = await Promise.all([readFile(pipe, 'utf8'), write(folder, 'pipe')])
  expect([text, statSync(pipe).isFIFO()]).toEqual(['Notes', true])
})

it('names the cause of a failed write', async () => {
  await expect(write(temporaryFolder(FILES), 'absent/notes.md')).rejects.toThrow('its folder does not exist')
})
