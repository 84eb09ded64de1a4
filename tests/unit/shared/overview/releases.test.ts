import { lastRelease, pendingChanges } from '@shared/overview/releases'
import { describe, expect, it } from 'vitest'
import { catalogOf } from '../../support/builders'
import { release } from '../../support/release-text'
import { reviewOf } from '../../support/review-builder'

const changelog = (...headings) =>
  headings.map((heading) => release(heading, `A note on ${heading}.`)).join('')

describe('the last release', () => {
  it.each([
    ['is not what is pending', { 'CHANGELOG.md': changelog('Unreleased', '1.1.0') }, 'relay 1.1.0'],
    [
      'is not a version that awaits its date',
      { 'CHANGELOG.md': changelog('1.2.0 (unreleased)', '1.1.0 - 2025-01-01') },
      'relay 1.1.0',
    ],
    [
      'was not withdrawn',
      { 'CHANGELOG.md': changelog('1.2.0 - 2025-02-01 [YANKED]', '1.1.0 - 2025-01-01') },
      'relay 1.1.0',
    ],
    [
      'is not a later patch of an older branch',
      { 'CHANGELOG.md': changelog('1.0.1 - 2025-03-01', '1.1.0 - 2025-02-01') },
      'relay 1.1.0',
    ],
    [
      "is the repository's own, before any package's",
      { 'CHANGELOG.md': changelog('1.0.0 - 2025-01-01'), 'a/CHANGELOG.md': changelog('3.0.0 - 2025-02-01') },
      'relay 1.0.0',
    ],
    [
      "is the newest of the packages'",
      {
        'a/CHANGELOG.md': changelog('3.0.0 - 2025-01-01'),
        'b/CHANGELOG.md': changelog('0.2.0 - 2025-02-01'),
      },
      'b 0.2.0',
    ],
    [
      'is that of the package with most releases, where none has dates',
      { 'a/CHANGELOG.md': changelog('3.0.0'), 'b/CHANGELOG.md': changelog('0.2.0', '0.1.0') },
      'b 0.2.0',
    ],
  ])('%s', (_, files, expected) => {
    const { project, version } = lastRelease(catalogOf(files))
    expect(`${project} ${version}`).toBe(expected)
  })

  it('is missing before the first one', () => {
    expect(lastRelease(catalogOf({}))).toBeNull()
    expect(lastRelease(catalogOf({ 'CHANGELOG.md': changelog('Unreleased') }))).toBeNull()
  })
})

it('counts a pending change once, however many packages announce it', () => {
  const shared = 'Every package needs `node22`. ([#90](https://example.com/acme/app/pull/90))'
  const review = reviewOf({
    'a/CHANGELOG.md': release('Unreleased', shared, 'Add a tray.') + changelog('1.0.0'),
    'b/CHANGELOG.md': release('Unreleased', shared),
    'c/CHANGELOG.md': changelog('1.0.0'),
  })
  expect(pendingChanges(review)).toBe(2)
})
