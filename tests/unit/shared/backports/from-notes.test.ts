import { chooseBranches, findBranches } from '@shared/backports/branches/find-branches'
import { seriesInName } from '@shared/backports/branches/series-in-name'
import { buildMatrix, surveyBranches } from '@shared/backports/matrix/build-matrix'
import { exempt } from '@shared/backports/matrix/exemptions'
import { cellLabel } from '@shared/backports/matrix/matrix'
import { matrixCsv } from '@shared/backports/output/csv'
import { matrixMarkdown } from '@shared/backports/output/markdown'
import { finish } from '@shared/base/steps'
import { isExported } from '@shared/parse/exported'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { loadReview } from '../../../../src-main/cli/load-review'
import { corpusPath, hasCorpus, NO_CORPUS } from '../../../corpus'
import { release } from '../../support/release-text'
import { edited, reviewOf } from '../../support/review-builder'

function matrixOf(review, names?) {
  const sources = { project: review.catalog.projects[0], refs: null }
  const branches = chooseBranches(sources, findBranches(sources), names)
  const matrix = buildMatrix(
    review,
    finish(surveyBranches(review.clustering, { ...sources, branches, layout: null })),
  )
  const row = (words) => matrix.rows.find(({ text }) => text.includes(words))
  return { ...matrix, row, labels: (words) => row(words).cells.map(cellLabel) }
}

const BOTH = 'Fixed a crash when the parser reads an empty file.'
const MANY_FIXES = Array.from({ length: 20 }, (_, at) => `Fixed the reading of field_${at}. (#${100 + at})`)
const review = reviewOf({
  'CHANGELOG.md': [
    release('Unreleased', 'Fixed the spinner.'),
    release('1.2.0 (2025-06-01)', 'Added tabs.'),
    release(
      '1.1.1 (2025-04-01)',
      BOTH,
      'Fixed a leak in the pool.',
      'Fixed a 1.1 regression in sorting.',
      'Added a flag.',
      'Updated zlib to 1.3.1.',
    ),
    release('1.1.0 (2025-03-01)', 'Added colours.'),
    release(
      '1.0.2 (2025-04-01)',
      BOTH,
      'Fixed the old queue.',
      'Updated zlib to 1.2.13.',
      '=cmd|fix *all* <b>',
    ),
    release('1.0.1 (2025-02-01)', 'Fixed the clock.'),
    release('1.0.0 (2025-01-01)', 'The first release.'),
  ].join(''),
})

test.each([
  [BOTH, 'Released 1.0.2', 'Released 1.1.1'],
  ['clock', 'Released 1.0.1', 'Inherited'],
  ['old queue', 'Released 1.0.2', 'Missing'],
  ['leak', 'Missing', 'Released 1.1.1'],
  ['regression', 'Not applicable', 'Released 1.1.1'],
  ['flag', 'Not applicable', 'Released 1.1.1'],
  ['zlib to 1.2.13', 'Released 1.0.2', 'Not applicable'],
  ['spinner', 'Not applicable', 'Not applicable'],
])('from the notes alone, “%s” is %s and %s', (words, ...labels) => {
  expect(matrixOf(review, ['1.0', '1.1']).labels(words).slice(0, 2)).toEqual(labels)
})

test('unreleased notes stand for the default branch, and a hole leads', () => {
  const { branches, rows, labels } = matrixOf(review)
  expect(branches.map(({ name }) => name)).toEqual(['1.0', '1.1', '1.2', 'default'])
  expect(labels('spinner').at(-1)).toBe('Merged')
  expect(rows[0]).toMatchObject({ text: 'Fixed the old queue.', finding: 'hole' })
})

test('without dates, the numbers of pull requests tell whether a branch has released since', () => {
  const files = (last) => ({
    'CHANGELOG-1.0.md': release('1.0.1', 'Fixed the old queue. (#30)') + release('1.0.0', 'The first. (#1)'),
    'CHANGELOG-1.1.md':
      release('1.1.1', `Fixed the clock. (#${last})`) + release('1.1.0', 'Added tabs. (#20)'),
  })
  expect(
    matrixOf(reviewOf(files(25)))
      .labels('queue')
      .slice(0, 2),
  ).toEqual(['Released 1.0.1', 'Not applicable'])
  expect(
    matrixOf(reviewOf(files(35)))
      .labels('queue')
      .slice(0, 2),
  ).toEqual(['Released 1.0.1', 'Missing'])
})

test('without a repository, the default branch has what a later minor version opened with', () => {
  const { labels } = matrixOf(review, ['1.0', 'default'])
  expect(labels('queue')).toEqual(['Released 1.0.2', 'Released 1.2.0'])
  expect(labels('tabs')).toEqual(['Not applicable', 'Released 1.2.0'])
})

test('a fix that the next minor version announces was made after the cut, however early it was backported', () => {
  const files = {
    'CHANGELOG-1.0.md': release('1.0.1', `${BOTH} (#15)`) + release('1.0.0', 'The first. (#1)'),
    'CHANGELOG-1.1.md': release('1.1.1', 'Fixed the clock. (#30)') + release('1.1.0', 'Added tabs. (#20)'),
  }
  const findingIn = (all) => matrixOf(reviewOf(all), ['1.0', '1.1']).row(BOTH).finding
  expect(findingIn(files)).toBe('none')
  expect(findingIn({ ...files, 'CHANGELOG-1.2.md': release('1.2.0', `${BOTH} (#15)`) })).toBe('hole')
})

test.each([
  [
    'is a late backport where minor releases repeat the patches',
    { repeats: true, isOut: true },
    'Not applicable',
  ],
  ['is a hole where they do not', { repeats: false, isOut: true }, 'Missing'],
  ['is a hole until the next minor release is out', { repeats: true, isOut: false }, 'Missing'],
  [
    'is a hole if it is for security',
    { repeats: true, isOut: true, note: 'Fixed CVE-2025-1234 in the queue.' },
    'Missing',
  ],
])(
  'a fix that only the older branch announces %s',
  (_, { repeats, isOut, note = 'Fixed the old queue.' }, label) => {
    const text = [
      release(`1.2.0${isOut ? '' : '-rc.1'} (2025-06-01)`, 'Added tabs.', ...(repeats ? MANY_FIXES : [])),
      release('1.1.1 (2025-04-01)', ...MANY_FIXES),
      release('1.1.0 (2025-03-01)', 'Added colours.'),
      release('1.0.1 (2025-04-01)', note),
      release('1.0.0 (2025-01-01)', 'The first release.'),
    ].join('')
    expect(matrixOf(reviewOf({ 'CHANGELOG.md': text }), ['1.0', '1.1']).labels('queue')[1]).toBe(label)
  },
)

test('where minor releases repeat the patches, the newest patch is only merged on the default branch', () => {
  const text = [
    release('1.1.1 (2025-04-01)', 'Fixed the clock.'),
    release('1.1.0 (2025-03-01)', ...MANY_FIXES),
    release('1.0.1 (2025-02-01)', ...MANY_FIXES),
  ].join('')
  expect(matrixOf(reviewOf({ 'CHANGELOG.md': text }), ['1.1']).labels('clock')).toEqual([
    'Released 1.1.1',
    'Merged',
  ])
})

test('an advisory whose parts have headings at its own level is one row', () => {
  const text = `## 1.0.1

### CVE-2025-1234: Paths escape the root

A request could read any file.

### Am I vulnerable?

#### Affected Versions

- acme v1.0.0

### Detection

Look in the audit log.

### Fixed

- Fixed the clock.
`
  const { rows } = matrixOf(reviewOf({ 'CHANGELOG.md': text }), ['1.0'])
  expect(rows.map(({ kind }) => kind)).toEqual(['security', 'fix'])
  expect(rows[0].trail.changes[0].lead.advisory.affected).toEqual(['acme v1.0.0'])
})

test('a mark on a note closes its hole', () => {
  const { row, branches } = matrixOf(review)
  const place = { project: review.catalog.projects[0], trail: row('queue').trail, branch: branches[1] }
  const marked = matrixOf(edited(review, exempt(review, place, { notApplicable: true })))
  expect(marked.row('queue').cells[1]).toMatchObject({ state: 'not-applicable', isHole: false })
})

test('exports keep a note as text', () => {
  const matrix = matrixOf(review)
  const hostile = { ...matrix, branches: matrix.branches.map((branch) => ({ ...branch, name: '=1+1' })) }
  expect(matrixCsv(hostile)).toContain(",'=cmd|fix")
  expect(matrixCsv(hostile)).not.toMatch(/[,"]=/)
  const markdown = matrixMarkdown(matrix).join('\n')
  expect(markdown).toContain('| =cmd\\|fix all')
  expect(isExported(markdown)).toBe(true)
})

test('the order in which branches are named alters no cell', () => {
  const names = ['1.0', '1.1', '1.2']
  const cellsOf = (order) =>
    matrixOf(review, order).rows.map(({ id, cells }) => [
      id,
      Object.fromEntries(cells.map((cell) => [cell.branch.name, cellLabel(cell)])),
    ])
  fc.assert(
    fc.property(
      fc.shuffledSubarray(names, { minLength: 3 }),
      (order) => void expect(cellsOf(order)).toEqual(cellsOf(names)),
    ),
    { seed: 1, numRuns: 10 },
  )
})

test.each([
  ...['release-1.33', '1.33.x', 'v1.33', 'stable/1.33', '1-33-stable', 'rel_1_33', 'acme-1.33'].map(
    (name) => [name, '1.33'],
  ),
  ['2.x', '2'],
  ...['python-3.12', 'renovate/node-22.x', '1234', 'release/1.2.3', 'main'].map((name) => [name, null]),
])('the branch %s stands for %s', (name, series) => {
  expect(seriesInName(name, 'Acme')).toBe(series)
})

test.skipIf(!hasCorpus)(
  hasCorpus ? 'a fix that Kubernetes backported is released on both branches' : NO_CORPUS,
  async () => {
    const { labels } = matrixOf(await loadReview(corpusPath('kubernetes')), ['1.27', '1.28'])
    expect(labels('incorrectly compute a high estimated cost')).toEqual([
      'Released 1.27.6',
      'Released 1.28.2',
      'Released 1.29.0',
    ])
  },
  60_000,
)
