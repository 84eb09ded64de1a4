import { expect, test } from 'vitest'
import { comparisonOf } from '@shared/compare/comparison'
import { buildGuide } from '@shared/compare/guide'
import { guideRows } from '@shared/compare/outline'
import { history, note, release, upgradeOf } from './histories'

const bump = (version, number) => note(`Relay is now built with Go ${version}`, number)
const review = history(
  release('1.0.0', null, note('First release.', 1)),
  release('1.0.1', '1.0.0', bump('1.22.1', 11)),
  release(
    '1.1.0',
    '1.0.0',
    '### Feature',
    '',
    note('Added a dark theme.', 2),
    bump('1.22.1', 3),
    note('NONE', 4),
  ),
  release('1.1.1', '1.1.0', '### Feature', '', bump('1.22.2', 5)),
  release('1.2.0-rc.1', '1.1.0', note('Retries back off.', 6)),
)

function listed(words = '', toggled = []) {
  const parts = buildGuide(review, upgradeOf(review, '1.0.0', '1.1.1'), [], 'kind')
  const rows = guideRows(parts, [], (change) => change.lead.text.includes(words), new Map(toggled))
  return rows.map((row) =>
    row.type === 'heading'
      ? `${row.title} ${row.total}`
      : `${(row.line ?? row).release.version} ${row.change.lead.text.slice(-6)}`,
  )
}

test('folded changes and placeholders start out of view', () => {
  expect(listed()).toEqual(['Gained 2', 'Features 2', '1.1.0 theme.', '1.1.1 1.22.2', 'Placeholders 1'])
})

test('a heading opens and closes', () => {
  expect(
    listed('', [
      ['gained', false],
      ['placeholders', true],
    ]),
  ).toEqual(['Gained 2', 'Placeholders 1', '1.1.0 NONE'])
})

test("a search that finds a folded change opens its line, and names this branch's release", () => {
  expect(listed('1.22.1')).toEqual(['Gained 1', 'Features 1', '1.1.1 1.22.2', '1.1.0 1.22.1'])
})

test('with nothing chosen, or a choice that the files have lost, the latest stable release meets the one before', () => {
  for (const name of [null, '9.9.9']) {
    const { from, to } = comparisonOf(review.catalog, { project: name, from: name, to: name })
    expect([from.version, to.version]).toEqual(['1.1.0', '1.1.1'])
  }
})

test('one release gives nothing to compare', () => {
  const { catalog } = history(release('1.0.0', null, note('First release.', 1)))
  expect(comparisonOf(catalog, { project: null, from: null, to: null })).toBeNull()
})
