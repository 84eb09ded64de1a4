import { execFileSync } from 'node:child_process'
import { truncateSync } from 'node:fs'
import { join } from 'node:path'
import { expect, it } from 'vitest'
import { LIMITS } from '@shared/model/limits'
import { parseSource } from '../../../../src-main/folder/parse-source'
import { release } from '../../support/release-text'
import { temporaryFolder } from '../../support/temporary-folder'

const TEXT = release('1.0.0', 'Fix the café sign.', '修复了滚动问题')

const sourceOf = (content, expected = true) => ({
  path: 'NEWS.md',
  location: join(temporaryFolder({ 'NEWS.md': content }), 'NEWS.md'),
  expected,
})

it.each([
  ['UTF-8', Buffer.from(`\uFEFF${TEXT}`)],
  ['UTF-16LE', Buffer.from(`\uFEFF${TEXT}`, 'utf16le')],
  ['UTF-16BE', Buffer.from(`\uFEFF${TEXT}`, 'utf16le').swap16()],
])('reads %s with a byte order mark like plain UTF-8', async (_name, bytes) => {
  const file = await parseSource(sourceOf(bytes))
  expect(file.releases[0].entries).toHaveLength(2)
  expect(file).toEqual(await parseSource(sourceOf(TEXT)))
})

it('reads a file in an old encoding, and warns at the first damaged line', async () => {
  const file = await parseSource(
    sourceOf(Buffer.from(release('1.0.0', 'Add a door.', 'Fix the café sign.'), 'latin1')),
  )
  expect(file.releases[0].entries).toHaveLength(2)
  expect(file.diagnostics).toMatchObject([{ line: 4, message: expect.stringContaining('not UTF-8') }])
})

it('does not warn of a replacement character that a note shows on purpose', async () => {
  const file = await parseSource(sourceOf(release('1.0.0', 'Show bad bytes as \uFFFD.')))
  expect(file.diagnostics).toEqual([])
})

it('refuses a changelog that is not text, but only skips a file that was merely tried', async () => {
  const bytes = Buffer.from(TEXT, 'utf16le')
  expect(await parseSource(sourceOf(bytes))).toMatchObject({
    status: 'refused',
    reason: expect.stringContaining('UTF-16'),
  })
  expect(await parseSource(sourceOf(bytes, false))).toMatchObject({ status: 'skipped', diagnostics: [] })
})

it('refuses a file past the size limit', async () => {
  const source = sourceOf(TEXT)
  truncateSync(source.location, LIMITS.fileBytes + 1)
  expect(await parseSource(source)).toMatchObject({
    status: 'refused',
    reason: expect.stringContaining('64 MB'),
  })
})

it.skipIf(process.platform === 'win32')('refuses a pipe rather than wait on it', async () => {
  const location = join(temporaryFolder(), 'NEWS')
  execFileSync('mkfifo', [location])
  expect((await parseSource({ path: 'NEWS', location, expected: true })).reason).toContain(
    'not a regular file',
  )
})
