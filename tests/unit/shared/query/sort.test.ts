import { findLinks } from '@shared/duplicates/find-links'
import { listRows } from '@shared/query/listing'
import { parseQuery } from '@shared/query/parse-query'
import { search } from '@shared/query/search'
import { sortRows } from '@shared/query/sort'
import { decide } from '@shared/triage/decisions'
import { updateReview } from '@shared/triage/review'
import { expect, test } from 'vitest'
import { changeWith, edited, reviewOf } from '../../support/review-builder'
import { nameOf, relay } from './relay'

/** `-kind` sorts by kind, descending. */
function sorted(...keys) {
  const result = search(relay, parseQuery(''))
  const sorting = keys.map((key) => ({ id: key.replace('-', ''), desc: key.startsWith('-') }))
  return Array.from(sortRows(result, sorting), (row) => nameOf(result.set.rows[row])).join(' ')
}

test('versions sort in version order, with pre-releases before their release', () => {
  const versions = ['1.9.0', '1.10.0-alpha.2', '1.10.0-alpha.10', '1.10.0-beta.1', '1.10.0-rc.1', '1.10.0']
  const text = versions.toSorted().map((version) => `## ${version}\n\n- Shipped ${version}\n`)
  const result = search(reviewOf({ 'CHANGELOG.md': text.join('\n') }), parseQuery(''), { unit: 'entry' })
  const rows = sortRows(result, [{ id: 'versions', desc: false }])
  expect(Array.from(rows, (row) => result.set.rows[row].lead.release.version)).toEqual(versions)
})

test('notes sort without regard to letter case, and references as numbers', () => {
  expect(sorted('note')).toBe('ACTION Added Began Corrected Fixed')
  expect(sorted('-references').split(' ')[0]).toBe('Corrected')
})

test('a later key orders the rows that tie on an earlier one', () => {
  expect(sorted('kind', '-note')).toBe('ACTION Began Added Fixed Corrected')
  expect(sorted('-kind', 'note')).toBe('Corrected Fixed Added Began ACTION')
})

test('rows without a value come last in either direction', () => {
  expect(sorted('authors')).toBe('Added ACTION Fixed Corrected Began')
  expect(sorted('-authors')).toBe('Fixed Corrected ACTION Added Began')
})

test('rows are sorted again only after a decision that could move or hide one', () => {
  const leak = changeWith(relay, 'leak')
  const { triage } = edited(relay, decide(relay, [leak], { status: 'drop' }))
  const dropped = updateReview(relay, findLinks(relay.catalog), triage)
  const orderOf = (review, id, query = '') =>
    sortRows(search(review, parseQuery(query)), [{ id, desc: true }])

  expect(orderOf(relay, 'versions')).toBe(orderOf(dropped, 'versions'))
  expect(orderOf(relay, 'status')[0]).not.toBe(leak.index)
  expect(orderOf(dropped, 'status')[0]).toBe(leak.index)
  expect(orderOf(relay, 'versions', 'status:unreviewed')).toContain(leak.index)
  expect(orderOf(dropped, 'versions', 'status:unreviewed')).not.toContain(leak.index)
})

test('an expanded change lists its entries beneath it, newest first', () => {
  const result = search(relay, parseQuery('kind:fix'))
  const leak = changeWith(relay, 'leak')
  const listing = listRows(result, sortRows(result, [{ id: 'note', desc: true }]), new Set([leak]))
  const lines = Array.from({ length: listing.size }, (_, index) => listing.lineAt(index))
  expect(lines.map(({ row, nested }) => (nested ? row.lead.release.version : nameOf(row)))).toEqual([
    'Fixed',
    '1.10.0',
    '1.9.1',
    'Corrected',
  ])
  expect([listing.indexOf(leak.entries[0], true), listing.indexOf(leak.entries[0], false)]).toEqual([2, 0])
  expect(listing.indexOf(changeWith(relay, 'drain').lead, false)).toBe(-1)
})
