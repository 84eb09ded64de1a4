import { complete } from '@shared/query/complete'
import { findChanges } from '@shared/query/find-changes'
import { parseQuery } from '@shared/query/parse-query'
import { search } from '@shared/query/search'
import { afterEach, expect, test, vi } from 'vitest'
import { reviewOf } from '../../support/review-builder'
import { nameOf } from './relay'

const review = reviewOf({
  'core/CHANGELOG.md': `## Unreleased\n- Pending work
## 1.3.0 - 2024-03-31\n- Late kettles
## 1.2.0 - 2024-03-09\n- Middle doors
## 1.1.0 - 2024-02-29\n- Early maps
## 1.0.0 - 2023-12-31\n- Old clocks\n`,
  'hard_core/CHANGELOG.md': '## 0.1.0\n- Undated lamps\n',
})
const problemIn = (query) => parseQuery(query).pieces.find(({ problem }) => problem)?.problem
function find(query) {
  expect(problemIn(query)).toBeUndefined()
  return findChanges(review, query).map(nameOf).join(' ')
}
const offers = (source) =>
  complete(search(review, parseQuery(source)), source, source.length).map(({ label }) => label)

afterEach(() => void vi.useRealTimers())

test.each([
  '2024-03-09',
  '2024-3-9',
  '2024/03/09',
  '2024.03.09',
  '20240309',
  '09.03.2024',
  '9-Mar-2024',
  'March-9,2024',
  '"9 March 2024"',
  '"March 9th, 2024"',
  '"Sat, 9 Mar 2024"',
  '2024-03-09T10:00:00.000Z',
  '2024年3月9日',
])('%s is that one day', (date) => expect(find(`since:${date} until:${date}`)).toBe('Middle'))

test.each(['2024-03', '2024/3', '03/2024', 'mar-2024', 'March2024', '"March 2024"', '2024-Mar'])(
  '%s is the whole month',
  (date) => expect(find(`Since:${date} UNTIL:${date}`)).toBe('Middle Late'),
)

test.each([
  ['until:2023', 'Old'],
  ['since:2024', 'Early Middle Late'],
  ['since:31/3/2024', 'Late'],
  ['since:3/31/2024', 'Late'],
  ['since:2023 since:2024-03-10', 'Late'],
  ['-since:2024', 'Old Pending Undated'],
  ['since:today', 'Late'],
  ['until:yesterday', 'Old Early Middle'],
  ['since:22d', 'Middle Late'],
  ['since:3w', 'Late'],
  ['until:"1 month ago"', 'Old Early'],
  ['since:1y', 'Old Early Middle Late'],
])('on 31 March 2024, %s finds %s', (query, found) => {
  vi.useFakeTimers({ now: new Date(2024, 2, 31, 23, 30) })
  expect(find(query)).toBe(found)
})

test.each([
  ['since:2023-02-29', 'is not a day in the calendar'],
  ['since:2024-13', 'is not a month in the calendar'],
  ['until:03/09/2024', 'may be 2024-09-03 or 2024-03-09'],
  ['since:9 March 2024', 'put one with blanks in quotes'],
  ['since:3/9/24', 'with its year in full'],
  ['since:1.30', 'is not a date'],
  ['since:2024-03-09x', 'is not a date'],
  ['since:>2024', 'is not a date'],
  ['since:constructor', 'is not a date'],
  ['until:', 'needs a value'],
])('%s is explained: %s', (query, cause) => expect(problemIn(query)).toContain(cause))

test.each([
  ['file:core', 'Old Early Middle Late Pending'],
  ['file:./Hard_Core/', 'Undated'],
  ['file:hard_core\\changelog.md', 'Undated'],
  ['file:CHANGELOG.md -file:core', 'Undated'],
  ['file:cor', ''],
  ['file:///srv/notes', ''],
])('%s finds by whole parts of a path', (query, found) => expect(find(query)).toBe(found))

test('completion offers the fields, then the years and days of releases, and paths as they are', () => {
  expect([...offers('sin'), ...offers('unt'), ...offers('fil')]).toEqual(['since:', 'until:', 'file:'])
  expect(offers('since:').slice(0, 3)).toEqual(['2024', '2023', '2024-03-31'])
  expect(offers('until:2024-03')).toEqual(['2024-03-31', '2024-03-09'])
  expect(offers('file:hard')).toEqual(['hard_core/CHANGELOG.md'])
})
