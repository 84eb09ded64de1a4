import { buildCatalog } from '@shared/catalog/build-catalog'
import { LIMITS } from '@shared/model/limits'
import { parseFile } from '@shared/parse/parse-file'
import { describe, expect, it } from 'vitest'
import { catalogOf } from '../../support/builders'

const release = (version, ...notes) => `## ${version}\n\n${notes.map((note) => `- ${note}\n`).join('')}\n`

it("takes the version before a sibling's first bump from that sibling's changelog", () => {
  const { releases } = catalogOf({
    'client/CHANGELOG.md': `# @acme/client\n\n${release('1.0.1', 'Updated dependencies [a1b2c3d]\n  - @acme/wire@2.1.0')}`,
    'wire/CHANGELOG.md': `# @acme/wire\n\n${['2.1.0', '2.1.0-next.0', '2.0.3'].map((version) => release(version, 'A note')).join('')}`,
  })
  expect(releases[0].dependencies).toMatchObject([{ name: '@acme/wire', from: '2.0.3', to: '2.1.0' }])
})

describe('projects', () => {
  it.each([
    [['CHANGELOG/CHANGELOG-1.1.md', 'CHANGELOG/CHANGELOG-1.2.md'], ['relay']],
    [['CHANGELOG.md', 'docs/changelog-archive.md', '.changes/v1.0.0.md'], ['relay']],
    [
      ['packages/a/CHANGELOG.md', 'packages/b/CHANGELOG.md'],
      ['a', 'b'],
    ],
    [
      ['client-CHANGELOG.md', 'server-CHANGELOG.md'],
      ['client', 'server'],
    ],
    [
      ['CHANGELOG.md', 'CHANGELOG_CN.md', 'debian/changelog'],
      ['relay', 'relay (CN)', 'relay (debian)'],
    ],
    [
      ['go/core/CHANGELOG.md', 'js/core/CHANGELOG.md'],
      ['go/core', 'js/core'],
    ],
  ])('of %j are %j', (paths, names) => {
    const files = Object.fromEntries(paths.map((path, index) => [path, release(`1.${index}.0`, 'A note')]))
    expect(catalogOf(files).projects.map((project) => project.name)).toEqual(names)
  })

  it('are named alike when the generic folder itself is opened, on Windows too', () => {
    const { projects } = catalogOf({ 'v1.0.0.md': '- A note' }, { folder: 'C:\\src\\relay\\CHANGELOG' })
    expect(projects).toMatchObject([{ name: 'relay' }])
  })

  it('follow the settings for a file', () => {
    const files = {
      'a/NEWS.md': release('1.0', 'A'),
      'b/NEWS.md': release('2.0', 'B'),
      'c/NEWS.md': release('3.0', 'C'),
    }
    const settings = [
      { path: 'b/NEWS.md', project: 'a' },
      { path: 'c/NEWS.md', included: false },
    ]
    const catalog = catalogOf(files, { settings })
    expect(catalog.releases.map(({ project, version }) => `${project} ${version}`)).toEqual([
      'a 1.0',
      'a 2.0',
    ])
    expect(catalog.files[2]).toMatchObject({ status: 'skipped', reason: 'You excluded it.' })
  })
})

it.each([
  ['notes-1.4.0-rc.1.md', '/src/relay', '1.4.0-rc.1'],
  ['release-1.4/draft.md', '/src/relay', '1.4'],
  ['draft.md', '/src/release-1.4', '1.4'],
  ['draft.md', '/src/relay-1.4', null],
])('gives %s in %s the version %s', (path, folder, version) => {
  expect(catalogOf({ [path]: '- A note (#1)' }, { folder }).releases).toMatchObject([{ version }])
})

describe('a file that repeats another', () => {
  const text = release('1.0.0', 'Add a spool', 'Add a spool')

  it('is skipped, naming the other', () => {
    const { entries, files } = catalogOf({ 'CHANGELOG copy.md': text, 'CHANGELOG.md': text })
    expect(entries.map((entry) => entry.file)).toEqual(['CHANGELOG.md', 'CHANGELOG.md'])
    expect(files[0]).toMatchObject({ status: 'skipped', reason: 'It repeats CHANGELOG.md.' })
  })

  it('still gives the notes that only it has', () => {
    const { releases } = catalogOf({
      'CHANGELOG.md': text,
      'docs/CHANGELOG.md': release('1.0.0', 'Add a spool', 'Add a lock'),
    })
    expect(releases[0].entries.map((entry) => entry.text)).toEqual([
      'Add a spool',
      'Add a spool',
      'Add a lock',
    ])
  })
})

it('gives entries distinct ids that outlast new notes and a renamed file', () => {
  const idsOf = (files) => catalogOf(files).entries.map((entry) => entry.id)
  const before = idsOf({ 'CHANGELOG.md': release('1.0.0', 'Same', 'Same') })
  const after = idsOf({ 'HISTORY.md': release('1.1.0', 'Same') + release('1.0.0', 'New', 'Same', 'Same') })
  expect(new Set(after).size).toBe(4)
  expect(after.slice(2)).toEqual(before)
})

it('lists entries in file order and releases in version order', () => {
  const { entries, releases } = catalogOf({
    'CHANGELOG.md': release('1.10.0', 'Newer') + release('1.9.0', 'Older'),
  })
  expect(entries.map(({ index, text }) => `${index} ${text}`)).toEqual(['0 Newer', '1 Older'])
  expect(releases.map(({ index, version }) => `${index} ${version}`)).toEqual(['0 1.9.0', '1 1.10.0'])
})

it('spells a group in its commonest way', () => {
  const { entries } = catalogOf({ 'CHANGELOG.md': release('1.0.0', 'Spool: a', 'spool: b', 'spool: c') })
  expect(entries.flatMap((entry) => entry.groups)).toEqual(['spool', 'spool', 'spool'])
})

it('refuses the file that would pass the limit on entries, and loads the rest', () => {
  const small = parseFile('a/CHANGELOG.md', release('1.0.0', 'A note'))
  const [first] = small.releases
  const large = {
    ...small,
    path: 'b/CHANGELOG.md',
    releases: [{ ...first, entries: Array(LIMITS.entries).fill(first.entries[0]) }],
  }
  const catalog = buildCatalog([small, large], { folder: '/src', settings: [] })
  expect(catalog.entries).toHaveLength(1)
  expect(catalog.diagnostics).toMatchObject([
    { file: large.path, message: expect.stringContaining('1,000,000') },
  ])
})
