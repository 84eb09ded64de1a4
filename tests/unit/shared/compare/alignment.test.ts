import { expect, test } from 'vitest'
import { findProject } from '@shared/catalog/find-project'
import { alignSides, sidesOf } from '@shared/compare/alignment'
import { findRelease } from '@shared/lineage/find-release'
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
