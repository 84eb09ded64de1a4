import { readdirSync } from 'node:fs'
import { join } from 'node:path'
import { buildCatalog } from '@shared/catalog/build-catalog'
import { parseFile } from '@shared/parse/parse-file'
import { loadReader } from '@shared/parse/readers'
import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { temporaryFolder } from '../../support/temporary-folder'
import { describeCatalog } from './describe-catalog'
import { FIXTURES, inputOf } from './fixtures'

const CASES = join(FIXTURES, '../readers')
const NAMES = readdirSync(CASES)
const FILES = NAMES.flatMap((name) => Object.entries(inputOf(name, CASES)))

const read = async (path, text) => parseFile(path, text, [], await loadReader(path, text))
const textsOf = (file) => file.releases.flatMap(({ entries }) => entries.map(({ text }) => text))

it.each(NAMES)('reads the %s case as its expected.txt says', async (name) => {
  const files = await Promise.all(
    Object.entries(inputOf(name, CASES)).map(([path, text]) => read(path, text)),
  )
  const catalog = buildCatalog(files, { folder: '/projects/relay', settings: [] })
  await expect(describeCatalog(catalog)).toMatchFileSnapshot(join(CASES, name, 'expected.txt'))
})

it.each(FILES)('reads %s alike with the line ends and byte order mark of Windows', async (path, text) => {
  expect(await read(path, `\uFEFF${text.replaceAll('\n', '\r\n')}`)).toEqual(await read(path, text))
})

it('reads a file with any stretch cut out of it within its lines, or names the fault', async () => {
  const cuts = fc.tuple(fc.constantFrom(...FILES), fc.nat(), fc.nat(200))
  await fc.assert(
    fc.asyncProperty(cuts, async ([[path, whole], place, length]) => {
      const start = place % whole.length
      const text = whole.slice(0, start) + whole.slice(start + length)
      const file = await read(path, text)
      expect(file.reason ?? '').not.toMatch(/^It could not be read/)
      for (const { line, endLine } of file.releases.flatMap(({ entries }) => entries))
        expect(line >= 1 && line <= endLine && endLine <= text.split('\n').length).toBe(true)
    }),
    { numRuns: 300 },
  )
})

it('loads no parser for Markdown, or for data without the sign of a changelog', async () => {
  expect(await loadReader('CHANGELOG.md', '## 1.0.0')).toBeUndefined()
  expect(await loadReader('package.json', '{ "version": "1.0.0" }')).toBeUndefined()
  expect(await loadReader('db.changelog.xml', '<databaseChangeLog/>')).toBeUndefined()
})

it.each([
  ['releases.json', '[\n{ "tag_name": "v1.0.0",\n"body": "- Cut sho', /not valid JSON at line 3/],
  [
    'changes.xml',
    '<document><body>\n<release version="1.0">\n</body></document>',
    /not well-formed XML at line [23]/,
  ],
  ['changelog.yml', '1.0.0:\n  - "A note\n', /not valid YAML at line [23]/],
  ['changelog.yml', '1.0.0:\n  - *missing\n', /alias \*missing at line 2/],
  ['changelog.yml', `1.0.0: ${'['.repeat(200)}${']'.repeat(200)}`, /nested more than 100/],
  ['changes.html', '<div>'.repeat(100_000), /nested more than 100/],
  ['releases.json', `${'['.repeat(100_000)}{ "tag_name": "v1" }`, /nested more than 100/],
])('refuses a broken %s, and says where', async (path, text, reason) => {
  expect(await read(path, text)).toMatchObject({ status: 'refused', reason: expect.stringMatching(reason) })
})

it.each([
  ['changelog.yml', 'name: Changelog\non: [push]\njobs:\n  check:\n    steps:\n      - run: make check\n'],
  ['releases.yaml', '- version: 1.2.0\n  platforms: [linux, macos]\n  sha256: a1b2c3d\n'],
  [
    'changelog.yaml',
    'databaseChangeLog:\n  - changeSet:\n      changes:\n        - createTable: { name: users }\n',
  ],
  ['elements.json', '[{ "tagName": "relay-2", "description": "A custom element" }]'],
  ['relay.spec', 'Name: relay\n%description\n- a spool\n%changelog\n%autochangelog\n'],
])('finds no notes in a %s that holds other data', async (path, text) => {
  expect(await read(path, text)).toMatchObject({ status: 'skipped', diagnostics: [] })
})

describe('XML', () => {
  it('expands no entity that the file declares, whether its text is in the file or outside', async () => {
    const outside = join(temporaryFolder({ 'private.txt': 'private words' }), 'private.txt')
    const file = await read(
      'changes.xml',
      `<!DOCTYPE document [<!ENTITY far SYSTEM "file://${outside}"><!ENTITY near "near words">]>
      <document><body><release version="1.0"><action>See &far; and &near;</action></release></body></document>`,
    )
    expect(textsOf(file)).toEqual(['See &far; and &near;'])
    expect(file.diagnostics[0]).toMatchObject({ line: 2, message: expect.stringContaining('&far;') })
  })
})

describe('YAML', () => {
  it('refuses aliases that multiply', async () => {
    const levels = Array.from(
      { length: 30 },
      (_, level) => `l${level + 1}: &l${level + 1} [*l${level}, *l${level}, *l${level}]`,
    )
    const file = await read('changelog.yml', ['l0: &l0 [A note]', ...levels, '1.0.0: *l30'].join('\n'))
    expect(file).toMatchObject({
      status: 'refused',
      reason: expect.stringContaining('aliases repeat more than'),
    })
  })

  it('reads a document for each release', async () => {
    const file = await read(
      'Changes.yml',
      '---\nversion: 0.2\nchanges:\n- Add a lock\n---\nversion: 0.1\nchanges:\n- Start\n',
    )
    expect(file.releases.map(({ version }) => version)).toEqual(['0.2', '0.1'])
    expect(textsOf(file)).toEqual(['Add a lock', 'Start'])
  })
})

it('takes the dates of an RPM log for its versions where it names none', async () => {
  const file = await read('relay.changes', '* Tue Mar 04 2025 dev-one <one@example.com>\n- Add a lock\n')
  expect(file.releases).toMatchObject([{ version: '2025-03-04', entries: [{ text: 'Add a lock' }] }])
})

it('reads the sections of a YAML file that names no version', async () => {
  const file = await read(
    'notes/add-lock.yaml',
    'features:\n  - Add a lock\nupgrade:\n  - Restart the relay\n',
  )
  expect(textsOf(file)).toEqual(['Add a lock', 'Restart the relay'])
})

it.each(['@acme/build', 'packages/test', 'relay-docs'])(
  'takes the heading %s for a package, not a kind',
  async (name) => {
    const file = await read('CHANGELOG.md', `## 1.0.0\n\n### ${name}\n\n- fix: keep file modes\n`)
    expect(file.releases[0].entries).toMatchObject([{ kind: 'fix', groups: [name] }])
  },
)

describe("a note that speaks of a site generator's tags", () => {
  it.each([
    'Allow `{% raw %}` in a layout',
    'Nest `{% raw %}` and `{% endraw %}`',
    'Allow {% raw %} in a layout',
  ])('keeps them: %s', (note) => {
    const { releases } = parseFile('CHANGELOG.md', `## 1.2.0\n\n- ${note}\n`)
    expect(releases[0].entries[0].markdown).toBe(note)
  })
})
