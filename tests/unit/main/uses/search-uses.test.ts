import { USE_LIMITS } from '@shared/names/uses/uses'
import { symlinkSync, truncateSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { searchUses } from '../../../../src-main/uses/search-uses'
import { temporaryFolder } from '../../support/temporary-folder'

const search = (location, changelogs = []) =>
  searchUses({ location, names: [{ name: '--old', type: 'flag' }], changelogs })

test('searches text files, and not what is ignored, binary or a changelog', () => {
  const folder = temporaryFolder({
    '.gitignore': 'out/\n*.log\n',
    'out/run.sh': '--old',
    'run.log': '--old',
    'relay.bin': '\0 --old',
    'relay/1.2.0.md': '--old',
    'CHANGELOG.md': '--old',
    'deploy/release.yaml': 'args:\n  - --old=secret\n',
    'windows.ps1': Buffer.from('\uFEFFrelay --old', 'utf16le'),
  })
  const found = search(folder, [join(folder, 'relay/1.2.0.md')])
  expect(found.byName.get('--old').uses).toEqual([
    { file: 'deploy/release.yaml', line: 2 },
    { file: 'windows.ps1', line: 1 },
  ])
  expect(found).toMatchObject({ files: 3, unread: [] })
})

test('reports a link and a file past the limit, and counts the uses that it does not list', () => {
  const folder = temporaryFolder({ 'many.sh': '--old\n'.repeat(150), 'huge.txt': '' })
  truncateSync(join(folder, 'huge.txt'), USE_LIMITS.fileBytes + 1)
  symlinkSync('many.sh', join(folder, 'link.sh'))
  const { byName, unread } = search(folder)
  expect(unread).toEqual([
    { file: 'link.sh', reason: 'it is a link' },
    { file: 'huge.txt', reason: 'it is larger than the limit of 16 MB' },
  ])
  expect(byName.get('--old').total).toBe(150)
  expect(byName.get('--old').uses).toHaveLength(USE_LIMITS.usesPerName)
})

test('takes one file, and names a path that does not exist', () => {
  const folder = temporaryFolder({ 'run.sh': 'relay --old' })
  expect(search(join(folder, 'run.sh')).byName.get('--old').uses).toEqual([{ file: 'run.sh', line: 1 }])
  expect(() => search(join(folder, 'gone'))).toThrow('it does not exist')
})
