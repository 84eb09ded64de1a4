import { expect, test } from 'vitest'
import { netResult } from '@shared/compare/net-result'
import { history, note, release, texts } from './histories'

/** Folds the changes named in `given`, under relations such as `B reverts A`. */
function fold(given, relations, decisions = {}) {
  const review = history(
    release('1.0.0', null, ...[...'ABCDE'].map((name, index) => note(name, index + 1)), note('NONE', 9)),
  )
  const named = (name) => review.clustering.changes.find((change) => change.lead.text === name)
  const clustering = {
    ...review.clustering,
    relations: relations
      .map((words) => words.split(' '))
      .map(([later, type, earlier]) => ({ type, earlier: named(earlier), later: named(later) })),
  }
  const decisionOf = (change) => ({ ...review.decisionOf(change), ...decisions[change.lead.text] })
  const net = netResult({ ...review, clustering, decisionOf }, given.split(' ').map(named))
  return {
    outcomes: net.outcomes.map(({ change, folded }) => texts([change, ...folded]).join('')),
    cancelled: net.cancelled.map((chain) => texts(chain).join('')),
    placeholders: texts(net.placeholders),
  }
}

test('successive bumps read as the last, which keeps the others', () => {
  expect(fold('A B C D', ['B supersedes A', 'C supersedes B']).outcomes).toEqual(['CAB', 'D'])
})

test('a bump is superseded through one that only another branch has', () => {
  expect(fold('A C', ['B supersedes A', 'C supersedes B']).outcomes).toEqual(['CA'])
})

test('a change with its revert reads as none', () => {
  expect(fold('A B C', ['B reverts A'])).toMatchObject({ outcomes: ['C'], cancelled: ['AB'] })
})

test('a revert of something from before is news', () => {
  expect(fold('B', ['B reverts A']).outcomes).toEqual(['B'])
  expect(fold('B C', ['C reverts A', 'C reverts B']).outcomes).toEqual(['CB'])
})

test.each(['A B C', 'C B A', 'B A C'])('a reverted revert restores the change, in the order %s', (order) => {
  const { outcomes, cancelled } = fold(order, ['B reverts A', 'C reverts B'])
  expect(outcomes).toEqual([expect.stringMatching(/^A(BC|CB)$/)])
  expect(cancelled).toEqual([])
})

test('a reverted bump leaves the one before standing', () => {
  expect(fold('A B C', ['B supersedes A', 'C reverts B'])).toMatchObject({
    outcomes: ['A'],
    cancelled: ['BC'],
  })
})

test('a bump that needs action is not hidden behind a later one', () => {
  expect(fold('A B', ['B supersedes A'], { A: { actionRequired: true } }).outcomes).toEqual(['A', 'B'])
})

test('a placeholder is folded away until the user words it', () => {
  expect(fold('A NONE', [])).toMatchObject({ outcomes: ['A'], placeholders: ['NONE'] })
  expect(fold('NONE', [], { NONE: { wording: 'Sped up start.' } })).toMatchObject({
    outcomes: ['NONE'],
    placeholders: [],
  })
})

test.each([
  ['folds with a short reason', 'Updated zlib to 1.2 for faster startup', 1],
  ['stands when it names a vulnerability', 'Updated zlib to 1.2 to fix CVE-2031-1001', 2],
  [
    'stands when it has other news',
    'Updated zlib to 1.2. Archives that lack a trailing checksum are rejected, unless the lenient reader is chosen',
    2,
  ],
])('a superseded bump %s', (_, words, standing) => {
  const review = history(release('1.0.0', null, note(words, 1), note('Updated zlib to 1.3', 2)))
  expect(review.clustering.relations).toHaveLength(1)
  expect(netResult(review, review.clustering.changes).outcomes).toHaveLength(standing)
})
