import { describe, expect, it } from 'vitest'
import { credit } from './branch-files'
import { link, outcome } from './linked'

const PANIC = 'Fixed a panic in the archive mirror gateway during nightly replication'

/** The older branch ships its note, and then one more release. Gives the reason for a suggestion, or "merged". */
function afterOneMoreRelease([older, next, newer], text, number, olderText = PANIC) {
  const { changes, suggestions } = link({
    [older]: [`${olderText} ${credit(100)}`],
    [next]: [`Added a dark theme ${credit(200)}`],
    [newer]: [`${text} ${credit(number)}`],
  })
  return changes.length === 2 ? 'merged' : suggestions[0].reason
}

describe('a pull request that was opened well after the older release', () => {
  const BRANCHES = ['1.4.1', '1.4.2', '1.5.0']

  it('is not taken for the original of a backport in other words', () => {
    expect(afterOneMoreRelease(BRANCHES, `${PANIC} again`, 150)).toBe('merged')
    expect(afterOneMoreRelease(BRANCHES, `${PANIC} again`, 300)).toContain('opened well after')
  })

  it('may carry a fix forward in the same words', () => {
    expect(afterOneMoreRelease(BRANCHES, PANIC, 300)).toBe('merged')
  })

  it('is a second piece of work where the next minor release repeats the words', () => {
    const minors = ['1.4.0', '1.4.1', '1.5.0']
    expect(afterOneMoreRelease(minors, PANIC, 150)).toBe('merged')
    expect(afterOneMoreRelease(minors, PANIC, 300)).toContain('opened well after')
  })

  it('is a second update where the words name no version', () => {
    const update = 'Bump the archive linters'
    expect(afterOneMoreRelease(BRANCHES, update, 150, update)).toBe('merged')
    expect(afterOneMoreRelease(BRANCHES, update, 300, update)).toContain('opened well after')
  })
})

it.each([
  ['Deps: Bump the archive group with 4 updates', 'suggested'],
  ['Update the licence date', 'suggested'],
  ['Bump the archive library to 2.4.1', 'merged'],
  ['Bump the archive library to v3', 'merged'],
])('"%s" under two pull requests of one release is %s', (text, expected) => {
  expect(outcome(text, text, ['1.5.0', '1.5.0'])).toBe(expected)
})
