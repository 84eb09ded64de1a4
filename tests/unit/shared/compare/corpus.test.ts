import { beforeAll, describe, expect, test } from 'vitest'
import { findProject } from '@shared/catalog/find-project'
import { advisoriesPassed } from '@shared/compare/advisories'
import { alignSides, sidesOf } from '@shared/compare/alignment'
import { buildGuide } from '@shared/compare/guide'
import { netResult } from '@shared/compare/net-result'
import { arrivalOf } from '@shared/compare/upgrade'
import { findRelease } from '@shared/lineage/find-release'
import { refsOf } from '@shared/model/credits'
import { loadReview } from '../../../../src-main/cli/load-review'
import { corpusPath, hasCorpus, NO_CORPUS } from '../../../corpus'
import { upgradeOf } from './histories'

const LOAD_TIMEOUT = 120_000
const citing = (changes, id) =>
  changes.find((change) => refsOf(change).some((ref) => ref.credited && ref.id === id))

describe.skipIf(!hasCorpus)(hasCorpus ? 'upgrades of Kubernetes' : NO_CORPUS, () => {
  let review
  beforeAll(async () => {
    review = await loadReview(corpusPath('kubernetes'))
  }, LOAD_TIMEOUT)

  test('a fix backported to 1.32.3 is gained from 1.32.2 and already had from 1.32.3', () => {
    expect(citing(upgradeOf(review, '1.32.2', '1.33.0').gained, '129661')).toBeDefined()
    expect(citing(upgradeOf(review, '1.32.3', '1.33.0').shared, '129661')).toBeDefined()
  })

  test('a fix of 1.27.6 is not announced in 1.28.0, and first appears in 1.28.2', () => {
    const upgrade = upgradeOf(review, '1.27.6', '1.28.0')
    expect(arrivalOf(upgrade, citing(upgrade.missing, '119809')).version).toBe('1.28.2')
  })

  test.each(['1.31.4', '1.31.6'])(
    'from %s to 1.33.2, an advisory of older branches is listed, and not as a loss',
    (from) => {
      const upgrade = upgradeOf(review, from, '1.33.2')
      const advisories = advisoriesPassed(review, upgrade)
      const advisory = advisories.find(({ id }) => id === 'CVE-2025-0426')
      expect(advisory).toMatchObject({
        exposure: { type: 'newer' },
        fixed: expect.arrayContaining([expect.stringContaining('1.32.2')]),
      })
      const holds = (part) =>
        part.sections.some(({ lines }) => lines.some((line) => line.change === advisory.change))
      expect(
        buildGuide(review, upgrade, advisories, 'kind')
          .filter(holds)
          .map((part) => part.id),
      ).toEqual(['advisories'])
    },
  )

  test("a branch's Go bumps read as one line", () => {
    const { outcomes } = netResult(review, upgradeOf(review, '1.31.0', '1.31.10').gained)
    const bumps = outcomes.filter(({ change }) => /^Kubernetes is now built/.test(change.lead.text))
    expect(bumps).toHaveLength(1)
    expect(bumps[0].folded.length).toBeGreaterThanOrEqual(4)
  })

  test('no minor release lacks anything of the one before', () => {
    for (let minor = 2; minor < 33; minor++) {
      expect(upgradeOf(review, `1.${minor}.0`, `1.${minor + 1}.0`).fromSide).toEqual([])
    }
  })

  test('the last candidate with its earlier pre-releases lines up with the stable notes', () => {
    const project = findProject(review.catalog)
    const pairs = alignSides(
      review,
      sidesOf(project, findRelease(project, '1.33.0-rc.1'), findRelease(project, '1.33.0'), true),
    )
    expect(pairs.filter((pair) => pair.left && pair.right).length).toBeGreaterThan(pairs.length * 0.8)
    expect(pairs.some((pair) => pair.difference === 'reworded')).toBe(true)
    // The stable section has only the last of the bumps of Go, which faces the one before it.
    expect(pairs.filter(({ right }) => !right).map(({ left }) => left.text.replace(/[\d.]+$/, ''))).toEqual(
      Array(3).fill('Kubernetes is now built with go '),
    )
  })
})
