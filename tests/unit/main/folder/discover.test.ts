import { chmodSync, symlinkSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, it } from 'vitest'
import { LIMITS } from '@shared/model/limits'
import { discover } from '../../../../src-main/folder/discover'
import { temporaryFolder } from '../../support/temporary-folder'

const empty = (paths) => Object.fromEntries(paths.map((path) => [path, '']))
const found = (folder, settings = []) => discover(folder, settings).sources.map(({ path }) => path)
const unread = (folder, settings = []) =>
  Object.fromEntries(
    discover(folder, settings).unread.map((file) => [file.path, `${file.status}: ${file.reason}`]),
  )

describe('discovery', () => {
  it.each([
    'anything.md',
    'pasted',
    'packages/core/CHANGELOG.md',
    'packages/core/ChangeLog',
    'packages/core/client-changelog.MD',
    'packages/core/History.md',
    'debian/changelog',
    'doc/en/CHANGES.rst',
    'docs/Release_Notes.adoc',
    'docs/更新日志.md',
    'lib/NEWS',
    'lib/CHANGELOG-1.2.x',
    '.changes/v1.2.0.md',
    'CHANGELOG/v2.0.0-rc1',
    'docs/release-notes/2024/spring.md',
    'docs/releases/v3.1.md',
    'release-1.33/release-notes-draft.json',
  ])('finds %s', (path) => {
    expect(found(temporaryFolder(empty([path])))).toEqual([path])
  })

  it.each([
    'main.go',
    '.npmrc',
    'CHANGELOG.md~',
    '.CHANGELOG.md.swp',
    'docs/guide.md',
    'docs/browser-history.md',
    'docs/newsletter.md',
    'docs/releases/process.md',
    'src/history.ts',
    'node_modules/left/CHANGELOG.md',
    'packages/core/node_modules/left/CHANGELOG.md',
    'vendor/example.org/left/CHANGELOG.md',
    '.git/CHANGELOG.md',
  ])('passes over %s', (path) => {
    expect(discover(temporaryFolder(empty([path])), [])).toMatchObject({ sources: [], unread: [] })
  })

  it('reads the subfolders of an opened folder that is itself named for changelogs', () => {
    expect(found(temporaryFolder(empty(['2024/spring.md']), 'release-notes'))).toEqual(['2024/spring.md'])
  })

  it('says why a changelog in another format is skipped', () => {
    expect(unread(temporaryFolder(empty(['CHANGELOG.pdf'])))['CHANGELOG.pdf']).toMatch(
      /^skipped: .*format is not one/,
    )
  })

  it('names a folder that is missing or is a file', () => {
    const folder = temporaryFolder({ 'a.md': '' })
    expect(() => discover(join(folder, 'gone'), [])).toThrow(/gone: it does not exist/)
    expect(() => discover(join(folder, 'a.md'), [])).toThrow(/a\.md: it is not a folder/)
  })

  it.skipIf(process.platform === 'win32')('names a folder without permission, and reads the rest', () => {
    const folder = temporaryFolder(empty(['NEWS', 'locked/NEWS']))
    const user = process.geteuid()
    chmodSync(join(folder, '..'), 0o755)
    chmodSync(join(folder, 'locked'), 0)
    // Permissions do not bind root.
    if (user === 0) process.seteuid('nobody')
    try {
      expect(found(folder)).toEqual(['NEWS'])
      expect(unread(folder).locked).toMatch(/^refused: .*permission is denied/)
      expect(() => discover(join(folder, 'locked'), [])).toThrow(/locked: permission is denied\. Check/)
    } finally {
      process.seteuid(user)
      chmodSync(join(folder, 'locked'), 0o700)
    }
  })

  it('refuses the files past the limit in one report, and keeps the rest', () => {
    const paths = Array.from({ length: LIMITS.files + 2 }, (_, index) => `${100_000 + index}.md`)
    const { sources, unread } = discover(temporaryFolder(empty(paths)), [])
    expect(sources).toHaveLength(LIMITS.files)
    expect(unread).toMatchObject([
      { path: '120000.md', status: 'refused', reason: expect.stringMatching(/20,000 files.* 2 files/) },
    ])
  })
})

describe('.gitignore', () => {
  it('hides folders and reports files, and the nearest list decides', () => {
    const folder = temporaryFolder({
      '.gitignore': '\uFEFFdist/\r\nNEWS\r\n',
      'b/.gitignore': '!NEWS\n/CHANGES.md\n',
      ...empty(['dist/CHANGELOG.md', 'a/NEWS', 'b/NEWS', 'b/CHANGES.md', 'b/c/CHANGES.md']),
    })
    expect(found(folder)).toEqual(['b/NEWS', 'b/c/CHANGES.md'])
    expect(unread(folder)).toEqual({
      'a/NEWS': 'skipped: Listed in .gitignore.',
      'b/CHANGES.md': 'skipped: Listed in .gitignore.',
    })
  })

  it('minds letter case', () => {
    const folder = temporaryFolder({ '.gitignore': 'changelog\n', 'CHANGELOG/v1.0.md': '' })
    expect(found(folder)).toEqual(['CHANGELOG/v1.0.md'])
  })

  it('copes with a folder named only with dots', () => {
    expect(found(temporaryFolder({ '.gitignore': 'dist\n', '.../NEWS': '' }))).toEqual(['.../NEWS'])
  })
})

describe("the user's settings", () => {
  it('include what discovery would not, and exclude what it would', () => {
    const folder = temporaryFolder({ '.gitignore': 'dist\n', ...empty(['dist/a.txt', 'docs/b.md', 'NEWS']) })
    const settings = [
      { path: 'dist/a.txt', included: true },
      { path: 'docs/b.md', included: true },
      { path: 'NEWS', included: false },
    ]
    expect(found(folder, settings)).toEqual(['dist/a.txt', 'docs/b.md'])
    expect(unread(folder, settings)).toEqual({ NEWS: 'skipped: You excluded it.' })
    expect(discover(folder, settings).folders).toContain(join(folder, 'dist'))
  })

  it('cannot reach outside the folder, nor tell what exists there', () => {
    const folder = join(temporaryFolder(empty(['private.md', 'inner/NEWS'])), 'inner')
    const settings = ['../private.md', '../absent.md'].map((path) => ({ path, included: true }))
    expect(found(folder, settings)).toEqual(['NEWS'])
    expect(unread(folder, settings)['../private.md']).toMatch(/^refused: It leads out/)
    expect(unread(folder, settings)['../absent.md']).toMatch(/^refused: It leads out/)
  })
})

describe('links', () => {
  it('are followed to a file inside the folder, which is read once', () => {
    const folder = temporaryFolder(empty(['docs/log.md', 'NEWS']))
    symlinkSync('docs/log.md', join(folder, 'CHANGELOG.md'))
    symlinkSync('NEWS', join(folder, 'CHANGES'))
    expect(found(folder)).toEqual(['CHANGELOG.md', 'NEWS'])
    expect(unread(folder).CHANGES).toMatch(/^skipped: A link to NEWS/)
  })

  it('never lead out of the folder', () => {
    const outside = temporaryFolder(empty(['CHANGELOG.md']))
    const folder = temporaryFolder()
    symlinkSync(join(outside, 'CHANGELOG.md'), join(folder, 'CHANGELOG.md'))
    symlinkSync(outside, join(folder, '.changes'))
    const settings = [{ path: '.changes/CHANGELOG.md', included: true }]
    expect(found(folder, settings)).toEqual([])
    expect(Object.values(unread(folder, settings))).toEqual(Array(3).fill(expect.stringMatching(/leads out/)))
  })

  it('do not loop', () => {
    const folder = temporaryFolder(empty(['a/NEWS']))
    symlinkSync(folder, join(folder, 'a/changes'))
    symlinkSync('CHANGELOG.md', join(folder, 'CHANGELOG.md'))
    expect(found(folder)).toEqual(['a/NEWS'])
    expect(unread(folder)['CHANGELOG.md']).toMatch(/^refused: .*back to itself/)
  })
})
