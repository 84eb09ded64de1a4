import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { tenfold } from '../../bench/tenfold'
import { SAMPLE } from '../../e2e/fixture/checkout'
import { catalogOf } from '../support/builders'

/** The sample's `# Unreleased`, which has no version to renumber. */
const PENDING = /^# Unreleased\n[^]*?(?=^# )/m

const FOLDERS = {
  'a file per minor': Object.fromEntries(
    readdirSync(SAMPLE).map((name) => [name, readFileSync(join(SAMPLE, name), 'utf8').replace(PENDING, '')]),
  ),
  'one file': { 'CHANGELOG.md': '## 2.0.0\n\n- Add a queue (#12)\n\n## 1.4.0\n\n- Fix a crash (a1b2c3d)\n' },
}

function enlarge(files, variety) {
  const sources = Object.entries<string>(files).map(([path, text]) => ({ path, text }))
  const larger = tenfold(sources, catalogOf(files), variety)
  return catalogOf(Object.fromEntries(larger.map(({ path, text }) => [path, text])))
}

const wordings = ({ entries }) => new Set(entries.map(({ text }) => text)).size
const credits = ({ entries }) =>
  new Set(entries.flatMap(({ refs }) => refs.filter((ref) => ref.credited).map((ref) => ref.id))).size

describe.each(Object.entries(FOLDERS))('ten times %s', (_, files) => {
  const given = catalogOf(files)

  test.each(['repeated', 'distinct'])('as %s text is one project with ten times the history', (variety) => {
    const larger = enlarge(files, variety)
    expect(larger.projects).toHaveLength(1)
    expect(larger.releases).toHaveLength(10 * given.releases.length)
    expect(larger.entries).toHaveLength(10 * given.entries.length)
  })

  test('as repeated text has no new wording or reference', () => {
    const larger = enlarge(files, 'repeated')
    expect([wordings(larger), credits(larger)]).toEqual([wordings(given), credits(given)])
  })

  test('as distinct text has ten times the references', () => {
    expect(credits(enlarge(files, 'distinct'))).toBe(10 * credits(given))
  })
})

test('distinct text words most notes anew in each copy', () => {
  const files = FOLDERS['a file per minor']
  expect(wordings(enlarge(files, 'distinct'))).toBeGreaterThan(5 * wordings(catalogOf(files)))
})
