import { describe, expect, test } from 'vitest'
import { findProject } from '@shared/catalog/find-project'
import { warningsOf } from '@shared/compare/remarks'
import { containedIn, releasesSinceStable } from '@shared/lineage/ancestry'
import { findRelease } from '@shared/lineage/find-release'
import { reviewOf } from '../../support/review-builder'
import { history, note, release, upgradeOf, versions } from '../compare/histories'

const chain = (...steps) =>
  history(
    ...steps.map(([version, follows], index) =>
      release(version, follows, note(`Did job ${index}.`, index + 1)),
    ),
  )
const linear = (...list) =>
  reviewOf({
    'CHANGELOG.md': list
      .toReversed()
      .map((version) => `## ${version}\n\n- Work for ${version}.\n\n`)
      .join(''),
  })

const branched = chain(
  ['1.0.0'],
  ['1.0.1', '1.0.0'],
  ['1.1.0-rc.1', '1.0.0'],
  ['1.1.0-rc.2', '1.1.0-rc.1'],
  ['1.1.0', '1.0.0'],
  ['1.1.1', '1.1.0'],
  ['1.2.0-beta.1', '1.1.0'],
  ['1.2.0-beta.2', '1.2.0-beta.1'],
)
const project = findProject(branched.catalog)

test("a release contains its pre-releases and ancestors, and not an older branch's patches", () => {
  const contained = containedIn(project, findRelease(project, '1.1.1'))
  expect(versions(contained).sort()).toEqual(['1.0.0', '1.1.0', '1.1.0-rc.1', '1.1.0-rc.2', '1.1.1'])
})

test('two branches part at the last release that both contain', () => {
  expect(upgradeOf(branched, '1.0.1', '1.1.1').ancestor.version).toBe('1.0.0')
  expect(upgradeOf(branched, '1.1.0-rc.1', '1.1.0').ancestor.version).toBe('1.1.0-rc.1')
})

test('a stable release contains the one before, even where its first alpha names an earlier alpha', () => {
  const review = chain(
    ['1.0.0-alpha.1'],
    ['1.0.0', '1.0.0-alpha.1'],
    ['1.1.0-alpha.1', '1.0.0-alpha.1'],
    ['1.1.0', '1.1.0-alpha.1'],
  )
  expect(upgradeOf(review, '1.0.0', '1.1.0').missing).toEqual([])
})

describe('the releases since the previous stable one', () => {
  test.each([
    ['1.1.0', ['1.1.0-rc.1', '1.1.0-rc.2', '1.1.0']],
    ['1.1.0-rc.1', ['1.1.0-rc.1']],
    ['v1.1.1', ['1.1.1']],
    ['1.0.0', ['1.0.0']],
    ['1.2.0', ['1.2.0-beta.1', '1.2.0-beta.2']],
    ['1.0.2', []],
  ])('for %s are %j', (version, expected) => {
    expect(versions(releasesSinceStable(project, version))).toEqual(expected)
  })

  test('are the unreleased notes for a version above all others, and only for that', () => {
    const unreleased = findProject(linear('1.0.0', '1.1.0', 'Unreleased').catalog)
    expect(versions(releasesSinceStable(unreleased, '1.2.0'))).toEqual(['Unreleased'])
    expect(releasesSinceStable(unreleased, '1.0.1')).toEqual([])
  })
})

describe('a gap in the files', () => {
  const absent = (review, from, to) => upgradeOf(review, from, to).gaps.map((gap) => gap.absent)

  test('is reported where a release follows one that no file describes', () => {
    const review = chain(['1.4.0'], ['1.6.0', '1.5.0'], ['1.6.1', '1.6.0'])
    expect(warningsOf(upgradeOf(review, '1.4.0', '1.6.1'))).toContain(
      'No file describes 1.5.0, which comes before 1.6.0. Its changes are not counted.',
    )
    expect(absent(review, '1.6.1', '1.4.0')).toEqual(['1.5.0'])
    expect(absent(review, '1.6.0', '1.6.1')).toEqual([])
  })

  test('is reported from the numbers where releases name nothing', () => {
    expect(absent(linear('1.1.0', '1.2.0', '1.5.0'), '1.1.0', '1.5.0')).toEqual(['1.3 to 1.4'])
  })

  test('is not seen in calendar versions, or where skipping is the custom', () => {
    expect(absent(linear('2024.1.0', '2024.4.0'), '2024.1.0', '2024.4.0')).toEqual([])
    expect(absent(linear('1.2.0', '1.4.0', '1.6.0'), '1.2.0', '1.6.0')).toEqual([])
  })

  test('is not seen where a minor version got no further than a pre-release', () => {
    expect(absent(linear('1.1.0', '1.2.0-rc.1', '1.3.0'), '1.1.0', '1.3.0')).toEqual([])
  })

  test('among pre-releases matters only until the stable notes sum them up', () => {
    const review = chain(['1.0.0'], ['1.1.0-rc.2', '1.1.0-rc.1'], ['1.1.0', '1.0.0'])
    expect(absent(review, '1.0.0', '1.1.0-rc.2')).toEqual(['1.1.0-rc.1'])
    expect(absent(review, '1.0.0', '1.1.0')).toEqual([])
  })
})
