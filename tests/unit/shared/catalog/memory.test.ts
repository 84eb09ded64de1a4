import { buildCatalog, CatalogMemory } from '@shared/catalog/build-catalog'
import { parseFile } from '@shared/parse/parse-file'
import fc from 'fast-check'
import { expect, it } from 'vitest'
import { release } from '../../support/release-text'

const OPTIONS = { folder: '/relay', settings: [] }
const NOTES = ['Mend the lid of the kettle.', 'Add a tray for two cups.', 'Keep the tea warm at night.']

// Between them, they are strays, translations, copies, summaries, and files that several packages share.
const path = fc.constantFrom(
  ...['', 'packages/a/', 'packages/b/', 'tools/a/'].flatMap((folder) =>
    ['CHANGELOG.md', 'CHANGELOG.zh.md', 'NEWS.md', 'HISTORY.md'].map((name) => folder + name),
  ),
  'docs/changelog.md',
)
const heading = fc.constantFrom(
  '1.0.0',
  '1.1.0',
  '2.0.0',
  '2.0.0 - 2025-01-02',
  'a@3.0.0',
  'Unreleased',
  'Tea',
)
const text = fc
  .tuple(
    fc.constantFrom('', '# @acme/a\n\n'),
    fc.array(fc.tuple(heading, fc.subarray(NOTES)), { maxLength: 4 }),
  )
  .map(([title, releases]) => title + releases.map(([version, notes]) => release(version, ...notes)).join(''))
const save = fc.tuple(path, fc.option(text), fc.constantFrom('name', 'hint', 'chance'))

it('gives the catalog of a first run, after any saves and deletions', () => {
  fc.assert(
    fc.property(fc.array(save, { maxLength: 20, size: 'max' }), (saves) => {
      const [files, memory] = [new Map(), new CatalogMemory()]
      for (const [path, text, claim] of saves) {
        if (text === null) files.delete(path)
        else files.set(path, { ...parseFile(path, text), claim })
        const given = [...files.values()]
        expect(buildCatalog(given, OPTIONS, memory)).toEqual(buildCatalog(given, OPTIONS))
      }
    }),
    { numRuns: 30 },
  )
})

it('judges a file beside the changelogs of other packages too', () => {
  const plan = {
    ...parseFile('RELEASES.md', release('2.0.0', '[ ] Add a tray.', '[x] Add a lid.')),
    claim: 'hint',
  }
  const changelog = parseFile('packages/a/CHANGELOG.md', release('1.0.0', ...NOTES))
  const memory = new CatalogMemory()
  const statusOfPlan = (files) => buildCatalog(files, OPTIONS, memory).files[0].status
  expect([[plan], [plan, changelog], [plan]].map(statusOfPlan)).toEqual(['read', 'skipped', 'read'])
})

it('neither judges nor orders the packages that a save has left alone', () => {
  const read = new Set()
  // A release's date is asked for when its file is judged and when it is ordered, but not when it is numbered.
  const fileOf = (name) => {
    const file = parseFile(`packages/${name}/CHANGELOG.md`, release('1.0.0', ...NOTES))
    Object.defineProperty(file.releases[0], 'date', { get: () => (read.add(name), null) })
    return file
  }
  const [memory, others] = [new CatalogMemory(), [fileOf('a'), fileOf('c')]]
  buildCatalog([...others, fileOf('b')], OPTIONS, memory)
  read.clear()
  expect(buildCatalog([...others, fileOf('b')], OPTIONS, memory).entries).toHaveLength(9)
  expect([...read]).toEqual(['b'])
})
