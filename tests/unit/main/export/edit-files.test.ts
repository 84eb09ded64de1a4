import { existsSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { reversed } from '@shared/model/file-edit'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { toExactBytes, toExactText } from '../../../../src-main/disk/exact-text'
import { editFiles, locateInside, readExactly } from '../../../../src-main/export/edit-files'
import { temporaryFolder } from '../../support/temporary-folder'

const within = (folder) => (path) => locateInside(folder, path)

test('any bytes come back from their exact text', () => {
  const piece = fc.oneof(fc.uint8Array({ maxLength: 4 }), fc.string({ unit: 'binary', maxLength: 3 }))
  fc.assert(
    fc.property(fc.array(piece), (pieces) => {
      const bytes = Buffer.concat([Buffer.from('#'), ...pieces.map((each) => Buffer.from(each))])
      expect(toExactBytes(toExactText(bytes), bytes)).toEqual(bytes)
    }),
  )
})

test.each([
  ['UTF-8 with a mark', (text) => Buffer.from(`\uFEFF${text}`)],
  ['UTF-16', (text) => Buffer.from(`\uFEFF${text}`, 'utf16le')],
  ['big-endian UTF-16', (text) => Buffer.from(`\uFEFF${text}`, 'utf16le').swap16()],
  ['Latin-1', (text) => Buffer.from(text, 'latin1')],
])('a file in %s stays so', async (_name, encode) => {
  const folder = temporaryFolder({ NEWS: encode('café\r\n') })
  const before = readExactly('NEWS', within(folder))
  await editFiles([{ path: 'NEWS', before, after: `${before}tea` }], within(folder))
  expect(readFileSync(join(folder, 'NEWS'))).toEqual(encode('café\r\ntea'))
})

test('a file that changed stops the whole write, and stops taking one back', async () => {
  const folder = temporaryFolder({ a: 'one', b: 'two' })
  const edits = [
    { path: 'new/c', before: null, after: 'three' },
    { path: 'a', before: 'one', after: null },
    { path: 'b', before: 'two', after: 'four' },
  ]
  const state = () => ['new/c', 'a', 'b'].map((path) => readExactly(path, within(folder)))
  writeFileSync(join(folder, 'b'), 'edited')
  await expect(editFiles(edits, within(folder))).rejects.toThrow('b has changed')
  expect([existsSync(join(folder, 'new')), ...state()]).toEqual([false, null, 'one', 'edited'])

  writeFileSync(join(folder, 'b'), 'two')
  await editFiles(edits, within(folder))
  expect(state()).toEqual(['three', null, 'four'])
  writeFileSync(join(folder, 'a'), 'back')
  await expect(editFiles(reversed(edits), within(folder))).rejects.toThrow('a has changed')
})

test('no path leads outside the folder, by dots or by a link', () => {
  const [folder, other] = [temporaryFolder(), temporaryFolder({ NEWS: '' })]
  symlinkSync(other, join(folder, 'link'))
  for (const path of ['../NEWS', join(other, 'NEWS'), 'link/NEWS', 'link/new/NEWS'])
    expect(() => locateInside(folder, path)).toThrow('leads outside')
})
