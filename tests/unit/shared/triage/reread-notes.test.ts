import { decide } from '@shared/triage/decisions'
import { outdatedDoubtOf, unmatchedIn } from '@shared/triage/doubts'
import { describe, expect, test } from 'vitest'
import { changeWith, edited, reviewOf, reviewUnder } from '../../support/review-builder'

const log = (...lines) => ({ 'CHANGELOG.md': `## 1.0.0\n\n${lines.join('\n')}\n` })

/** Decides on a note of `before`, which has a bullet for each entry of an earlier reading, and opens `after`. */
function reopened(before, words, patch, after) {
  const { triage } = edited(reviewOf(before), (review) => decide(review, [changeWith(review, words)], patch))
  return reviewUnder(after, triage)
}

/** Opens `files` under a decision that was stored on an entry with this text, which is read no longer. */
function storedOn(anchor, patch, files) {
  const { triage } = edited(reviewOf(log('- Flush')), (review) =>
    decide(review, [changeWith(review, 'Flush')], patch).map((edit) => ({
      ...edit,
      subject: { anchor: { ...edit.subject.anchor, ...anchor } },
    })),
  )
  return reviewUnder(files, triage)
}

const PATCHES = [{ status: 'keep' }, { status: 'drop' }, { wording: 'In other words' }]
const OTHER = '- Name the peers in the log'
const STORY =
  'Previously every queue was written out twice a minute, whether or not anything had arrived, which kept disks awake.'

describe.each(PATCHES)('the decision %j', (patch) => {
  test.each([
    ['a paragraph', ['- Flush on exit'], ['- Flush on exit', '', STORY]],
    [
      'a paragraph, beside a note of the same pull request',
      ['- Flush on exit (#7)', '- Flush on a signal (#7)'],
      ['- Flush on exit (#7)', '', STORY, '', '- Flush on a signal (#7)'],
    ],
    [
      'a list',
      ['- Flush on exit. These are flushed:'],
      ['', 'Flush on exit. These are flushed:', '', '- `spool`', '- `router`', '- `cache`', '- `log`'],
    ],
    [
      'its author',
      ['- Flush on exit. This fix was submitted.'],
      ['- Flush on exit. This fix was submitted by @dev-one.'],
    ],
  ])('stays with a note that has gained %s', (_, before, after) => {
    const review = reopened(log(OTHER, ...before), 'Flush on exit', patch, log(OTHER, ...after))
    const change = changeWith(review, 'Flush on exit')
    expect(review.decided).toEqual([change])
    expect(review.decisionOf(change)).toMatchObject(patch)
    expect(review.decisionOf(change).reviewedText).toContain('Flush on exit')
    expect(outdatedDoubtOf(review, change) !== null).toBe('wording' in patch)
    expect(unmatchedIn(review)).toEqual([])
  })

  const [POINTER, THANKS] = ['See the upgrade guide for details.', 'Thanks to Dev One for the patch']
  const ADDRESS = 'https://example.com/acme/relay/pull/7'
  const TITLE = 'Make the spool flush its queues on exit'
  test.each([
    ['a pointer', { text: POINTER, rival: 73 }, ['- Add details to the upgrade guide', '', POINTER]],
    ['thanks', { text: THANKS, rival: 62 }, ['- Apply the patch of Dev One', `- ${THANKS}`]],
    ['a paragraph that has joined a note', { text: STORY }, ['- Flush on exit', '', STORY]],
    [
      'a credit that has joined a note',
      { text: '(#7, @dev-one)', refs: ['7'] },
      ['- Flush on exit', '', '(#7, @dev-one)'],
    ],
    [
      'an address that has joined a note',
      { text: ADDRESS, refs: ['7'] },
      ['- Flush on exit', '', `  See ${ADDRESS} (#7)`],
    ],
    [
      'a bullet that has joined its title',
      { text: 'Can be enabled with the new spool flag' },
      ['- Chained upgrades', '  - Can be enabled with the new spool flag'],
    ],
    [
      'the line of a summary',
      { text: `Fix #7: ${TITLE}`, rival: 72 },
      [
        '### Summary',
        `- Fix #7: ${TITLE}`,
        '### Details',
        `- Bugfix #7: ${TITLE}`,
        '',
        '  It never did before.',
      ],
    ],
  ])('on %s is kept as unmatched, and decides no note', (_, anchor, lines) => {
    const review = storedOn(anchor, patch, log(...lines))
    expect(review.catalog.entries).toHaveLength(1)
    expect(review.decided).toEqual([])
    expect(unmatchedIn(review).map(({ text }) => text)).toEqual([anchor.text])
  })
})

test('a decision on a deleted note does not pass to a neighbour that opens with its words', () => {
  const neighbour = ['- Flush on exit', '', `  ${STORY}`]
  const { triage } = edited(reviewOf(log('- Flush on exit', ...neighbour)), (review) =>
    decide(review, [review.clustering.changeOf(review.catalog.entries[0])], { status: 'drop' }),
  )
  expect(reviewUnder(log(...neighbour), triage).decided).toEqual([])
})

test('a decision under a day of a log follows its note into a release', () => {
  const text = 'Flush every queue on exit'
  const review = storedOn({ version: '2024-03-09', text }, { status: 'drop' }, log(OTHER, `- ${text}`))
  expect(review.decided).toEqual([changeWith(review, text)])
})
