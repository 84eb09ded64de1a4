import { describe, expect, test } from 'vitest'
import { findProject } from '@shared/catalog/find-project'
import { alignSides, filterPairs, sidesOf } from '@shared/compare/alignment'
import { findRelease } from '@shared/lineage/find-release'
import { reviewOf } from '../../support/review-builder'
import { history, note, release } from './histories'

const review = history(
  release('2.0.0-rc.1', null, note('Added a dark theme.', 1), note('Queue names may contain dots.', 2)),
  release(
    '2.0.0-rc.2',
    '2.0.0-rc.1',
    note('Fix a leak of sockets after a failed handshake.', 3),
    note('Added --spool.', 4),
  ),
  release(
    '2.0.0',
    null,
    note('Added a dark theme.', 1),
    note('Fixed a leak of sockets after a failed handshake.', 3),
    note('Added `--spool`.', 4),
    note('Dropped 32-bit builds.', 5),
  ),
)
const project = findProject(review.catalog)

function rows(left, right, earlier) {
  const sides = sidesOf(project, findRelease(project, left), findRelease(project, right), earlier)
  return alignSides(review, sides).map(({ change, difference }) => `#${change.lead.refs[0].id} ${difference}`)
}

test('one change sits on one row, and markup alone does not make it reworded', () => {
  expect(rows('2.0.0-rc.2', '2.0.0', false)).toEqual([
    '#1 rightOnly',
    '#3 reworded',
    '#4 identical',
    '#5 rightOnly',
  ])
})

test('with earlier pre-releases, the left side shows what the stable notes left out', () => {
  expect(rows('2.0.0-rc.2', '2.0.0', true)).toEqual([
    '#1 identical',
    '#3 reworded',
    '#4 identical',
    '#5 rightOnly',
    '#2 leftOnly',
  ])
})

test('a later pre-release does not take in the one that it is held against', () => {
  expect(rows('2.0.0-rc.1', '2.0.0-rc.2', true)).toEqual([
    '#3 rightOnly',
    '#4 rightOnly',
    '#1 leftOnly',
    '#2 leftOnly',
  ])
})

describe('a candidate against its stable release', () => {
  const KEPT = ['Added a dark theme. (#1)', 'Queue names may contain dots. (#2)']

  /** The rows that differ, as `left → right`. They are the same with the sides swapped. */
  function differences(before, after, { shared = KEPT, earlier = '2.0.0-rc.1' } = {}) {
    const section = (version, notes) =>
      `## ${version}\n\n${[...shared, ...notes].map((each) => `- ${each}\n`).join('')}\n`
    const compared = reviewOf({ 'CHANGELOG.md': section('2.0.0', after) + section(earlier, before) })
    const [first, second] = compared.catalog.releases.map((each) => [each])
    const lines = (sides, from, to) =>
      alignSides(compared, sides)
        .filter(({ difference }) => difference !== 'identical')
        .map((pair) => `${pair[from]?.text ?? ''} → ${pair[to]?.text ?? ''}`.trim())
        .sort()
    const found = lines({ left: first, right: second }, 'left', 'right')
    expect(lines({ left: second, right: first }, 'right', 'left')).toEqual(found)
    return found
  }

  test('notes that were joined each face the note that credits them', () => {
    expect(
      differences(
        ['Added a reserve hook. (#3)', 'Sorted queues. (#4)'],
        ['Plugins can extend scheduling. (#3, #4)'],
      ),
    ).toEqual([
      'Added a reserve hook. → Plugins can extend scheduling.',
      'Sorted queues. → Plugins can extend scheduling.',
    ])
  })

  test('each part of a note that was split faces the whole', () => {
    const whole = 'Added UDP ports and fixed source ranges.'
    expect(differences([`${whole} (#3)`], ['Added UDP ports. (#3)', 'Fixed source ranges. (#3)'])).toEqual([
      `${whole} → Added UDP ports.`,
      `${whole} → Fixed source ranges.`,
    ])
  })

  test('a note faces one that only mentions its pull request', () => {
    const story = 'Local disks, which #3 finished, are ready for production.'
    expect(differences(['Graduated volumes. (#3)'], [story])).toEqual([`Graduated volumes. → ${story}`])
  })

  test('the last bump faces the one that took its place', () => {
    const [first, second, third] = ['1.23.4', '1.24.0', '1.24.2'].map(
      (go) => `Relay is now built with Go ${go}`,
    )
    expect(differences([`${first} (#3)`, `${second} (#4)`], [`${third} (#5)`])).toEqual([
      `${first} →`,
      `${second} → ${third}`,
    ])
  })

  const [PLAIN, RETOLD] = [
    'Implement support for mount options in PVs',
    'Added support for mount options in volumes',
  ]

  test('a note faces its retelling, unless that is credited to other work', () => {
    expect(differences([`${PLAIN} (#3)`], [RETOLD])).toEqual([`${PLAIN} → ${RETOLD}`])
    expect(differences([`${PLAIN} (#3)`], [`${RETOLD} (#4)`])).toEqual([`${PLAIN} →`, `→ ${RETOLD}`])
  })

  test('a filter finds a rewording by the words of either side', () => {
    const section = (version, note) =>
      `## ${version}\n\n${[...KEPT, note].map((each) => `- ${each}\n`).join('')}\n`
    const story = 'Local disks, which #3 finished, are ready for production.'
    const compared = reviewOf({
      'CHANGELOG.md': section('2.0.0', story) + section('2.0.0-rc.1', 'Graduated volumes. (#3)'),
    })
    const [left, right] = compared.catalog.releases.map((each) => [each])
    const foundBy = (word) =>
      filterPairs(alignSides(compared, { left, right }), ({ lead }) => lead.text.includes(word)).map(
        ({ difference }) => difference,
      )
    expect(['volumes', 'disks', 'theme', 'tokens'].map(foundBy)).toEqual([
      ['reworded'],
      ['reworded'],
      ['identical'],
      [],
    ])
  })

  test('nothing is paired between two stable releases', () => {
    expect(differences([`${PLAIN} (#3)`], [RETOLD], { earlier: '1.9.0' })).toHaveLength(2)
  })

  test('a mention pairs nothing where the stable section tells only what is new', () => {
    expect(
      differences(['Graduated volumes. (#3)'], ['Fixed a crash that #3 brought in.'], { shared: [] }),
    ).toHaveLength(2)
  })

  test('a note does not face its revert, a long list of references, or a note that stayed as it was', () => {
    const many = Array.from({ length: 9 }, (_, index) => `#${index + 3}`).join(', ')
    for (const after of ['Revert "Sorted queues by age" (#9)', `See ${many} for changes to the book.`])
      expect(differences(['Sorted queues by age (#3)'], [after])).toHaveLength(2)
    expect(differences(['Removed the registry field. (#1)'], [])).toEqual(['Removed the registry field. →'])
  })
})
