import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { buildCatalog } from '@shared/catalog/build-catalog'
import { findLinks } from '@shared/duplicates/find-links'
import { nextReleases } from '@shared/fragments/next/next-releases'
import { compareVersions } from '@shared/model/version'
import { parseFile } from '@shared/parse/parse-file'
import { EMPTY_TRIAGE } from '@shared/triage/records'
import { buildReview } from '@shared/triage/review'

/** Each release is `version[@date][=Section]`, oldest first. */
function propose(history, pending, date = null) {
  const sections = [...history.split(' ').filter(Boolean), `Unreleased=${pending}`].map((release, index) => {
    const [heading, section = 'Fixed'] = release.split('=')
    return `## ${heading.replace('@', ' - ')}\n\n${section && `### ${section}\n\n- Something of part${index} (#${index + 1})\n`}`
  })
  const file = parseFile('CHANGELOG.md', sections.reverse().join('\n'))
  const catalog = buildCatalog([file], { folder: '/relay', settings: [] })
  return nextReleases(buildReview(catalog, findLinks(catalog), EMPTY_TRIAGE), date)[0]
}

describe('the next version of a project with no tool', () => {
  it.each([
    ['1.4.2', 'Fixed', '1.4.3', 'patch: 1 fix'],
    ['1.4.2', 'Added', '1.5.0', 'minor: 1 feature'],
    ['1.4.2', 'Deprecated', '1.5.0', 'minor: 1 deprecation'],
    ['1.4.2', 'Removed', '2.0.0', 'major: 1 breaking change'],
    ['0.4.2', 'Removed', '0.5.0', 'minor: 1 breaking change, before 1.0'],
    ['0.4.2', 'Added', '0.5.0', 'minor: 1 feature'],
    ['0.4.0 0.4.1=Added 0.4.2=Added', 'Added', '0.4.3', 'patch: 1 feature, as in its recent releases'],
    [
      '1.4.0 1.5.0=Removed 1.6.0=Removed',
      'Removed',
      '1.7.0',
      'minor: 1 breaking change, as in its recent releases',
    ],
    ['1.4.0 1.5.0=Removed 2.0.0=Removed', 'Removed', '3.0.0', 'major: 1 breaking change'],
    ['1.3 1.4', 'Fixed', '1.5', 'minor: 1 fix'],
    ['1.3.1 1.4', 'Fixed', '1.4.1', 'patch: 1 fix'],
    ['1.4.2 1.5.0-rc.1', 'Fixed', '1.5.0', 'the release that 1.5.0-rc.1 leads to, with 1 fix since'],
    ['1.4.2 1.5.0-rc.1', 'Removed', '2.0.0', 'major: 1 breaking change'],
    ['24.1.0@2019-03-01 25.0.0@2020-01-01', 'Added', '25.1.0', 'minor: 1 feature'],
    ['0.11.0 0.12.0 0.1.0 0.2.0 0.2.1', 'Fixed', '0.2.2', 'patch: 1 fix'],
    ['2018.1@2018-01-05 2019.1@2019-01-05 1.0.0@2020-05-01', 'Added', '1.1.0', 'minor: 1 feature'],
    ['1.0.0 1.1.0 12.0.0 1.3.0 1.4.0 1.5.0', 'Fixed', '1.5.1', 'patch: 1 fix'],
    ['0.3.0 0.1.0 0.1.1 0.2.0', 'Added', '0.4.0', 'minor: 1 feature; 0.3.0 is taken'],
    ['1.8.0@2023-01-05 2.0.0@2024-01-05 1.9.0@2025-01-05 1.9.1@2025-02-05', 'Fixed', '2.0.1', 'patch: 1 fix'],
    ['1.0.0@2021-01-05 1.1.0@2022-01-05 1.2.0@2023-01-05 1.3.0@2014-01-05', 'Fixed', '1.3.1', 'patch: 1 fix'],
    ['', 'Added', '0.1.0', 'first release: 1 feature'],
  ])('follows %j and a note under %s', (history, pending, version, reason) => {
    expect(propose(history, pending)).toEqual({ project: 'relay', projectId: '.', version, reason })
  })

  it('is not proposed while nothing is pending', () => {
    expect(propose('1.4.2', '')).toBeUndefined()
  })

  it.each([
    ['2025.11.0@2025-11-03 2026.1.0@2026-01-07', '2026-03-09', '2026.3.0'],
    ['2025.11.0@2025-11-03 2026.1.0@2026-01-07', '2026-01-20', '2026.1.1'],
    ['2025.11.0@2025-11-03 2026.1.0@2026-01-07', null, '2026.1.1'],
    ['25.04@2025-04-17 25.10@2025-10-09', '2026-04-23', '26.04'],
    ['25.04@2025-04-17 25.12@2025-12-09', null, '26.01'],
    ['24.3@2024-10-27 25.0@2025-05-26 25.1@2025-08-26', '2025-11-01', '25.2'],
    ['24.3@2024-10-27 25.0@2025-05-26 25.1@2025-08-26', '2026-02-01', '26.0'],
    ['25.0@2025-01-26 25.1@2025-05-26 25.1.1@2025-06-02', '2026-02-01', '26.0'],
    ['2026.01.31@2026-01-31 2026.02.28@2026-02-28', '2026-03-09', '2026.03.09'],
    ['2026.01.31@2026-01-31 2026.02.28@2026-02-28', '2026-02-28', '2026.02.28.1'],
    ['2026.01.31@2026-01-31 2026.02.28@2026-02-28', null, '2026.03.01'],
    ['2025.7.1 2025.10.1', '2026-03-09', '2026.3.1'],
    ['2025.1 2025.2', '2026-03-09', '2026.1'],
  ])('follows the calendar versions %j on %s', (history, date, version) => {
    expect(propose(history, 'Added', date).version).toBe(version)
  })

  it('is always higher than every release', () => {
    const first = fc.oneof(fc.nat(30), fc.integer({ min: 2020, max: 2030 }))
    const version = fc
      .tuple(first, fc.array(fc.nat(12), { minLength: 1, maxLength: 3 }))
      .map((parts) => parts.flat())
    const section = fc.constantFrom('Added', 'Fixed', 'Removed')
    const date = fc.constantFrom(null, '2019-01-01', '2026-03-09')
    fc.assert(
      fc.property(
        fc.array(version, { minLength: 1, maxLength: 5 }),
        section,
        date,
        (numbers, pending, day) => {
          const versions = numbers.map((each) => each.join('.')).sort((a, b) => compareVersions(a, b))
          expect(compareVersions(propose(versions.join(' '), pending, day).version, versions.at(-1))).toBe(1)
        },
      ),
      { numRuns: 200 },
    )
  })
})
