import { expect, test } from 'vitest'
import { describeVersions } from '@shared/compare/dependencies'
import { reviewOf } from '../../support/review-builder'
import { history, release, upgradeOf } from './histories'

const records = ({ added = [], changed = [], removed = [] }) => [
  '## Dependencies',
  ...Object.entries({ Added: added, Changed: changed, Removed: removed })
    .filter(([, lines]) => lines.length > 0)
    .flatMap(([title, lines]) => ['', `### ${title}`, ...lines.map((line) => `- example.org/${line}`)]),
]
const moves = (review, from, to) =>
  upgradeOf(review, from, to).dependencies.map(
    (each) => `${each.name.replace('example.org/', '')} ${describeVersions(each)}`,
  )

const review = history(
  release('1.0.0', null, '- First release.'),
  release('1.0.1', '1.0.0', ...records({ changed: ['net: v1.0.0 → v1.0.1', 'zip: v3.0.0 → v3.0.1'] })),
  release('1.1.0-rc.1', '1.0.0', ...records({ added: ['trial: v0.1.0'], changed: ['net: v1.0.0 → v1.1.0'] })),
  release(
    '1.1.0-rc.2',
    '1.1.0-rc.1',
    ...records({ changed: ['net: v1.1.0 → v1.2.0'], removed: ['trial: v0.1.0'] }),
  ),
  release('1.1.0', '1.0.0', ...records({ changed: ['net: v1.0.0 → v1.2.0'] })),
  release(
    '1.1.1',
    '1.1.0',
    ...records({ added: ['log: v2.0.0'], changed: ['net: v1.2.0 → v1.3.0'], removed: ['log: v1.0.0'] }),
  ),
)

test('a dependency reads from its first version to its last, and one added and then removed cancels out', () => {
  expect(moves(review, '1.0.0', '1.1.0')).toEqual(['net v1.0.0 → v1.2.0'])
})

test('one release that removes and adds a dependency changes it', () => {
  expect(moves(review, '1.1.0', '1.1.1')).toEqual(['log v1.0.0 → v2.0.0', 'net v1.2.0 → v1.3.0'])
})

test('across branches it starts from the patched version, and shows a bump that the target lacks', () => {
  expect(moves(review, '1.0.1', '1.1.0')).toEqual(['net v1.0.1 → v1.2.0', 'zip v3.0.1 → v3.0.0'])
})

test('from a pre-release it starts where that pre-release ended, although the stable release repeats the rest', () => {
  expect(moves(review, '1.1.0-rc.1', '1.1.0')).toEqual(['net v1.1.0 → v1.2.0', 'trial removed (was v0.1.0)'])
  expect(moves(review, '1.1.0-rc.2', '1.1.0')).toEqual([])
})

test('a downgrade runs the versions backwards', () => {
  expect(moves(review, '1.1.0', '1.0.0')).toEqual(['net v1.2.0 → v1.0.0'])
})

test("where a pre-release's record is absent, the stable release gives the first version", () => {
  const partial = history(
    release('1.0.0', null, '- First release.'),
    release('1.1.0-rc.2', '1.1.0-rc.1', ...records({ changed: ['net: v1.1.0 → v1.2.0'] })),
    release('1.1.0', '1.0.0', ...records({ changed: ['net: v1.0.0 → v1.2.0'] })),
  )
  expect(moves(partial, '1.0.0', '1.1.0')).toEqual(['net v1.0.0 → v1.2.0'])
})

test('where a tool lists only the new version, the old one comes from the last time it was listed', () => {
  const bump = (version, core) =>
    `## ${version}\n\n### Patch Changes\n\n- Updated dependencies [a1b2c3d]:\n  - example.org/core@${core}\n\n`
  const monorepo = reviewOf({
    'CHANGELOG.md': bump('1.0.3', '2.2.0') + bump('1.0.2', '2.1.0') + bump('1.0.1', '2.0.0'),
  })
  expect(moves(monorepo, '1.0.1', '1.0.3')).toEqual(['core 2.0.0 → 2.2.0'])
  expect(moves(monorepo, '1.0.3', '1.0.1')).toEqual(['core 2.2.0 → 2.0.0'])
})
