import { describe, expect, it } from 'vitest'
import { credit } from './branch-files'
import { link, outcomeOf } from './linked'

const EDITED = 'Fixed a socket leak in the uploader'
const RAW = 'Description: descriptors ran out overnight.'

describe('a pull request that is reworded', () => {
  it.each([
    ['the pre-release also names the issue', `${RAW} Fixes #7 ${credit(11)}`, `${EDITED} ${credit(11)}`],
    ['the stable release also names the issue', `${RAW} ${credit(11)}`, `${EDITED}. Fixes #7 ${credit(11)}`],
    ['each names another issue', `${RAW} Fixes #6 ${credit(11)}`, `${EDITED}. Fixes #7 ${credit(11)}`],
    ['all the numbers are bare', `${RAW} Fixes #7 (#11)`, `${EDITED} (#11)`],
    [
      'the pre-release cites one with no note',
      `${RAW} ${credit(9)} ${credit(11)}`,
      `${EDITED} ${credit(11)}`,
    ],
  ])('is one change where %s', (_, early, stable) => {
    expect(outcomeOf(link({ '1.5.0-rc.1': [early], '1.5.0': [stable] }))).toBe('merged')
  })

  it('is one change with its backport that also names the issue', () => {
    const releases = { '1.4.2': [`${RAW} Fixes #7 ${credit(11)}`], '1.5.0': [`${EDITED} ${credit(11)}`] }
    expect(outcomeOf(link(releases))).toBe('merged')
  })
})

describe('notes that share one of several numbers', () => {
  it.each([
    [
      'two pull requests close one issue',
      [`${RAW} Fixes #7 ${credit(11)}`],
      `${EDITED}. Fixes #7 ${credit(12)}`,
    ],
    ['two bare numbers close one issue', [`${RAW} Fixes #7 (#11)`], `${EDITED}. Fixes #7 (#12)`],
    ['the stable release sums up two', [`${RAW} ${credit(11)}`], `${EDITED} ${credit(11)} ${credit(12)}`],
    [
      'each number has a note of its own',
      [`${RAW} (#11)`, 'Added a dark theme (#12)'],
      `${EDITED} (#11, #12)`,
    ],
  ])('stay apart where %s', (_, early, stable) => {
    expect(link({ '1.5.0-rc.1': early, '1.5.0': [stable] }).changes).toHaveLength(early.length + 1)
  })
})
