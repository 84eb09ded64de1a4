import { complete } from '@shared/query/complete'
import { choose, chooseOnly } from '@shared/query/edit-query'
import { countFacet } from '@shared/query/facet-counts'
import { FACET_NAMES } from '@shared/query/facets'
import { findChanges } from '@shared/query/find-changes'
import { matchPattern } from '@shared/query/highlight'
import { parseQuery, printTerm } from '@shared/query/parse-query'
import { chartReleases } from '@shared/query/release-chart'
import { search } from '@shared/query/search'
import { decide } from '@shared/triage/decisions'
import { applyEdits } from '@shared/triage/records'
import { updateReview } from '@shared/triage/review'
import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { changeWith, signature } from '../../support/review-builder'
import { nameOf, relay } from './relay'

const find = (query, review = relay) => findChanges(review, query).map(nameOf).sort().join(' ')
const searching = (source, options?) => search(relay, parseQuery(source), options)

const piece = fc.oneof(
  fc.string({ maxLength: 6 }),
  fc.constantFrom(
    'kind:',
    'group:',
    'version:',
    'is:',
    'fix',
    'node',
    '>=',
    '1.9',
    '-',
    '"',
    '#',
    ',',
    ' ',
    '\\',
  ),
)
const anyQuery = fc.array(piece).map((pieces) => pieces.join(''))

describe('the filter language', () => {
  test.each([
    ['', 'ACTION Added Began Corrected Fixed'],
    ['LEAK agent', 'Fixed'],
    ['"agent leak"', ''],
    ['“node   agent”', 'Fixed'],
    ['`--drain`', 'Added'],
    ['--drain', 'Added'],
    ['-leak kind:fix', 'Corrected'],
    ['kind:fix group:node', 'Fixed'],
    ['Kind:FIX kind:deprecation', 'ACTION Corrected Fixed'],
    ['kind:fix,deprecation', 'ACTION Corrected Fixed'],
    ['group:api-machinery', 'Corrected'],
    ['group:"API Machinery"', 'Corrected'],
    ['-group:node -group:cli', 'Began Corrected'],
    ['group:node -group:cli', 'Fixed'],
    ['author:@dev-three', 'ACTION'],
    ['is:action-required', 'ACTION'],
    ['is:backport', 'Fixed'],
    ['#111', 'Fixed'],
    ['#91 #110', 'Added Fixed'],
    ['version:1.1', 'Began'],
    ['version:v1.10.0', 'Added Corrected Fixed'],
    ['version:1.10.0*', 'ACTION Added Corrected Fixed'],
    ['version:>=1.10', 'ACTION Added Corrected Fixed'],
    ['version:>1.9 version:<1.10.0', 'ACTION'],
    ['version:<=1.9', 'Began Fixed'],
    ['version:<1.10 version:>1.1', 'Fixed'],
    ['version:1.1 version:1.9', 'Began Fixed'],
  ])('%j finds %j', (query, found) => {
    expect(
      parseQuery(query)
        .pieces.map(({ problem }) => problem)
        .filter(Boolean),
    ).toEqual([])
    expect(find(query)).toBe(found)
  })

  test('follows decisions: status, kind, wording and comment', () => {
    const patch = {
      status: 'drop',
      kind: 'security',
      wording: 'Plugged a *hole*',
      comment: 'ask legal',
    } as const
    const triage = applyEdits(relay.triage, decide(relay, [changeWith(relay, 'leak')], patch), signature())
    const review = updateReview(relay, null, triage)
    expect(find('kind:fix')).toBe('Corrected Fixed')
    expect(find('kind:fix', review)).toBe('Corrected')
    expect(find('status:drop kind:security is:reworded "a hole" legal leak', review)).toBe('Fixed')
    expect(find('status:drop')).toBe('')
  })

  test.each([
    ['a knd:fix', 2, /“knd:” is not a filter/],
    ['kind:bug', 0, /no value “bug”. Choose from security/],
    ['kind: fix', 0, /needs a value/],
    ['version:>=banana', 0, /not a version/],
    ['a "b c', 2, /quote is not closed/],
  ])('explains the mistake in %j', (query, start, problem) => {
    expect(parseQuery(query).pieces.find((each) => each.problem)).toMatchObject({
      start,
      problem: expect.stringMatching(problem),
    })
  })

  test.each(['agent:', 'https://example.com/a', 'Vec::new'])('takes %j as plain text', (value) => {
    expect(parseQuery(value).pieces).toMatchObject([{ problem: null, terms: [{ field: 'text', value }] }])
  })

  test('reads any input, and reads its terms back the same once printed', () => {
    fc.assert(
      fc.property(anyQuery, (source) => {
        const { terms } = parseQuery(source)
        expect(parseQuery(terms.map(printTerm).join(' ')).terms).toEqual(terms)
        expect(searching(source).failures).toHaveLength(6)
        expect('a (b'.split(matchPattern(terms) ?? /$^/).join('')).toBe('a (b')
      }),
      { numRuns: 1000 },
    )
  })

  test('highlights a short word only where it stands alone', () => {
    const pattern = matchPattern(parseQuery('a cach -the kind:fix').terms)
    expect('Added a Cache to the fix'.match(pattern)).toEqual(['a', 'Cach'])
  })
})

describe('facets', () => {
  const counts = (source, name, options?) =>
    countFacet(searching(source, options), name).map(({ value, count }) => `${value} ${count}`)

  test('count what the other facets leave, so that a second value can be added', () => {
    expect(counts('kind:fix group:node', 'kind')).toEqual(['feature 1', 'fix 1'])
    expect(counts('kind:fix group:node', 'group')).toEqual(['API Machinery 1', 'Node 1'])
  })

  test('list branches newest first, by change or by entry, within a scope', () => {
    expect(counts('', 'version')).toEqual(['1.10 4', '1.9 1', '1.1 1'])
    expect(counts('leak', 'kind', { unit: 'entry' })).toEqual(['fix 2'])
    expect(counts('', 'kind', { within: changeWith(relay, 'leak').entries })).toEqual(['fix 1'])
  })

  test('count exactly the rows that a click then shows', () => {
    for (const name of FACET_NAMES) {
      for (const { value, count } of countFacet(searching('-drain'), name)) {
        expect(findChanges(relay, choose('-drain', name, value, 'on'))).toHaveLength(count)
      }
    }
  })

  test('count a term that is finer or wider than the values that are listed', () => {
    for (const term of ['1.10.0', '>=1.9', '1']) {
      const found = findChanges(relay, `version:${term}`).length
      expect(found).toBeGreaterThan(0)
      expect(counts(`version:${term}`, 'version')).toContain(`${term} ${found}`)
    }
    expect(counts('author:nobody', 'author')).toContain('nobody 0')
  })

  test('edit the query and leave the rest of it as typed', () => {
    expect(choose('"a b"  #1', 'group', 'API Machinery', 'on')).toBe('"a b" #1 group:api-machinery')
    expect(choose('kind:fix,api x', 'kind', 'fix', 'off')).toBe('kind:api x')
    expect(choose('group:Node', 'group', 'Node', 'excluded')).toBe('-group:node')
    expect(choose('"open', 'kind', 'fix', 'on')).toBe('open kind:fix')
    expect(chooseOnly('version:1.9 x version:>2', 'version', '1.9.1')).toBe('x version:1.9.1')
  })
})

describe('completion', () => {
  const offers = (source, caret = source.length) =>
    complete(searching(source), source, caret).map((each) => each.source)

  test('offers fields, then their values', () => {
    expect(offers('leak -gr')).toEqual(['leak -group:'])
    expect(offers('group:mach')).toEqual(['group:api-machinery '])
    expect(offers('version:>=1.9')).toEqual(['version:>=1.9 ', 'version:>=1.9.1 '])
    expect(offers('kind:fi x', 7)).toEqual(['kind:fix  x'])
  })

  test('offers nothing for a word or a finished value', () => {
    expect([...offers('leak'), ...offers('kind:fix'), ...offers('kind:fix ')]).toEqual([])
  })
})

test('the chart stacks what was found by release and kind, in version order', () => {
  const bars = (source) =>
    chartReleases(searching(source)).map(
      ({ version, kinds }) => `${version}: ${kinds.map(({ kind, count }) => `${count} ${kind}`).join(', ')}`,
    )
  expect(bars('group:node')).toEqual(['1.9.1: 1 fix', '1.10.0: 1 feature, 1 fix'])
  expect(bars('version:1.9')).toEqual(['1.9.1: 1 fix'])
  expect(bars('version:>=1.9 version:<1.10')).toEqual(['1.9.1: 1 fix'])
})
