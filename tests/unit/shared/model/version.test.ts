import { compareVersions, parseVersion, versionLabel } from '@shared/model/version'
import fc from 'fast-check'
import { describe, expect, it } from 'vitest'

const ASCENDING = {
  semantic:
    '1.0.0-alpha 1.0.0-alpha.1 1.0.0-alpha.beta 1.0.0-beta.2 1.0.0-beta.11 1.0.0-rc.1 1.0.0 1.9.0 1.10.0',
  'PEP 440': '1.0.dev1 1.0a1.dev1 1.0a1 1.0b2 1.0rc1 1.0 1.0.post1 1.1 1!0.1',
  Ruby: '7.1.0.beta1 7.1.0.rc2 7.1.0 7.1.0.1 7.1.1',
  'four-part': '4.8.0.9 4.8.0.10 4.8.1.0',
  calendar: '2023.12.1 2024-01-15 2024.02 2024.10.0',
  Debian: '2.0~rc1-1 2.0-1~bpo1 2.0-1 2.0-1+deb12u2 2.0-1+deb12u10 2.0-2 2.0-10 2.0+dfsg-1 1:0.9-1',
  lettered: '1.1.1 1.1.1a 1.1.1w 1.1.2',
}

describe('compareVersions', () => {
  it.each(Object.entries(ASCENDING))('orders %s versions', (_, text) => {
    const versions = text.split(' ')
    expect(versions.toReversed().sort(compareVersions)).toEqual(versions)
  })

  it('puts no version first and Unreleased last', () => {
    const versions = [null, 'Codename', '0.0.1', '9999.0', 'Unreleased']
    expect(versions.toReversed().sort(compareVersions)).toEqual(versions)
  })

  it('takes spellings of one version as equal', () => {
    expect(compareVersions('v1.2', '1.2.0')).toBe(0)
    expect(compareVersions('1.2.0-RC.1', '1.2.0rc1')).toBe(0)
  })

  it('is a consistent order across schemes', () => {
    const version = fc.constantFrom(null, 'Unreleased', ...Object.values(ASCENDING).join(' ').split(' '))
    fc.assert(
      fc.property(version, version, version, (a, b, c) => {
        expect(compareVersions(a, b) + compareVersions(b, a)).toBe(0)
        if (compareVersions(a, b) < 0 && compareVersions(b, c) < 0) expect(compareVersions(a, c)).toBe(-1)
      }),
      { numRuns: 2000 },
    )
  })
})

describe('parseVersion', () => {
  it.each(['1.33.0-rc.1', '8.0.0rc1', '7.1.0.beta1', '2.0~rc1-1', '3.0.0-next.4', '6.0.0-M2', '1.0.dev0'])(
    'takes %s for a pre-release',
    (text) => expect(parseVersion(text)?.prerelease).toBe(true),
  )

  it.each(['1.2.3', '1.2.3+build.5', '1.0.post1', '2.36-9+deb12u4', '1.1.1w', '5.4.0.Final', '2024-01-15'])(
    'takes %s for a stable release',
    (text) => expect(parseVersion(text)?.prerelease).toBe(false),
  )

  it.each(['', 'Unreleased', 'version', '1.2 beta'])('finds no version in "%s"', (text) =>
    expect(parseVersion(text)).toBeNull(),
  )
})

it('labels a missing version in words', () => {
  expect([null, '1.2.0'].map(versionLabel)).toEqual(['No version', '1.2.0'])
})
