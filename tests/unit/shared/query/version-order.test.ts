import { countFacet } from '@shared/query/facet-counts'
import { parseQuery } from '@shared/query/parse-query'
import { chartReleases } from '@shared/query/release-chart'
import { search } from '@shared/query/search'
import { sortRows } from '@shared/query/sort'
import { expect, test } from 'vitest'
import { release } from '../../support/release-text'
import { reviewOf } from '../../support/review-builder'

const NOTES = ['Add a tray.', 'Fix the lid.', 'Remove the whistle.', 'Document descaling.']

/** What a query finds in a changelog of these versions, newest first, that has one note in each. */
function found(versions: string[], query = '') {
  const text = versions.map((version, place) => release(version, NOTES[place])).join('')
  return search(reviewOf({ 'CHANGELOG.md': text }), parseQuery(query))
}

const versionsIn = (result) =>
  Array.from(
    sortRows(result, [{ id: 'versions', desc: true }]),
    (row) => result.set.rows[row].lead.release.version,
  )

const DECIMAL = ['0.2', '0.19', '0.18', '0.02']
const NUMERIC_PRERELEASES = ['2.0.0', '2.0.0-1', '2.0.0-0', '1.4.0']

test.each([[DECIMAL], [NUMERIC_PRERELEASES]])(
  "the table and the chart follow the project's order: %s",
  (versions) => {
    expect(versionsIn(found(versions))).toEqual(versions)
    expect(chartReleases(found(versions)).map(({ version }) => version)).toEqual(versions.toReversed())
  },
)

test("a bound is read in the project's order", () => {
  expect(versionsIn(found(DECIMAL, 'version:>=0.19'))).toEqual(['0.2', '0.19'])
  expect(versionsIn(found(NUMERIC_PRERELEASES, 'version:<2.0.0'))).toEqual(['2.0.0-1', '2.0.0-0', '1.4.0'])
})

test('the facet keeps 0.02 apart from 0.2, and each of its values finds its own rows', () => {
  expect(countFacet(found(DECIMAL), 'version').map(({ value }) => value)).toEqual(DECIMAL)
  for (const version of DECIMAL) expect(versionsIn(found(DECIMAL, `version:${version}`))).toEqual([version])
})
