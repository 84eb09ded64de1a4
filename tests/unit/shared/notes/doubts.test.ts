import { doubtsAbout } from '@shared/notes/compose/doubts'
import { place } from '@shared/notes/compose/placements'
import { lintDraft } from '@shared/notes/lint/lint'
import { RULES } from '@shared/notes/lint/rules'
import { decide, reaffirm } from '@shared/triage/decisions'
import { editsOf } from '@shared/triage/records'
import { judgePair, merge, split } from '@shared/triage/verdicts'
import { describe, expect, test } from 'vitest'
import { changeWith, edited, reviewOf, reviewUnder } from '../../support/review-builder'
import { deciding } from '../triage/clones'
import { draftOf, noteWith, textOf } from './drafted'

const log = (...sections) => ({ 'CHANGELOG.md': sections.join('\n') })
const section = (version, ...notes) => `## ${version}\n\n${notes.map((note) => `- ${note}\n`).join('')}`
const FIRST = section('1.0.0', 'Began')
const TWO = log(section('1.2.0', 'Ran faster'), section('1.1.0', 'Added a cache', 'Fixed a leak'), FIRST)
const merging = (review) => merge(review, [changeWith(review, 'cache'), changeWith(review, 'leak')])
const inTurn = (files, ...steps) => steps.reduce((review, step) => edited(review, step), reviewOf(files))
const disagreeing = (field, first, second, ...later) =>
  inTurn(TWO, deciding('cache', { [field]: first }), deciding('leak', { [field]: second }), merging, ...later)
const doubtsOf = (review, scope, fields?) => doubtsAbout(review, draftOf(review, scope, fields))

describe('a conflict', () => {
  const DISPUTES = [
    ['status', 'keep', 'drop'],
    ['wording', 'One way.', 'Another way.'],
    ['kind', 'api', 'security'],
    ['actionRequired', true, false],
    ['groups', ['one'], ['another']],
  ]

  test.each(DISPUTES)('on %s is not settled by which decision came later', (field, first, second) => {
    const [one, other] = [disagreeing(field, first, second), disagreeing(field, second, first)].map(
      (review) => review.decisionOf(changeWith(review, 'cache'))[field],
    )
    expect(one).toEqual(other)
  })

  test.each(DISPUTES)(
    'on %s would decide the notes of its release, and of no other',
    (field, first, second) => {
      const review = disagreeing(field, first, second)
      expect(doubtsOf(review, '1.1.0').deciding).toMatchObject([{ field }])
      expect(doubtsOf(review, '1.2.0')).toEqual({ deciding: [], others: [] })
    },
  )

  test('on a comment, or on the wording of a dropped note, is named and decides nothing', () => {
    const dropped = disagreeing('wording', 'One.', 'Two.', deciding('cache', { status: 'drop' }))
    for (const review of [disagreeing('comment', 'One', 'Two'), dropped])
      expect(doubtsOf(review, '1.1.0')).toMatchObject({ deciding: [], others: [{ type: 'conflict' }] })
  })

  test.each([
    ['status:keep', 1],
    ['status:keep faster', 0],
    ['kind:security', 0],
  ])('that keeps a change out of the filter %s decides it: %i', (query, total) => {
    expect(
      doubtsOf(disagreeing('status', 'keep', 'drop'), [{ type: 'filter', query }]).deciding,
    ).toHaveLength(total)
  })

  test('between verdicts would decide whether there is one note or two', () => {
    const files = log(section('1.1.0', 'Added a cache', 'Fixed a leak', 'Ran faster'), FIRST)
    const review = reviewOf(files, ({ catalog: { entries } }) => [
      ...judgePair(entries[0], entries[1], true),
      ...judgePair(entries[1], entries[2], true),
      ...judgePair(entries[0], entries[2], false),
    ])
    expect(doubtsOf(review, '1.1.0').deciding).toMatchObject([{ field: 'same' }])
  })
})

test('merged notes take the higher of their positions, whichever was set later', () => {
  const placing = (words, position) => (review) =>
    place(review, 'draft', noteWith(draftOf(review, '1.1.0'), words), { position })
  const review = inTurn(TWO, placing('cache', 1), placing('leak', 2), merging)
  expect(draftOf(review, '1.1.0').sections[0].notes[0].position).toBe(1)
})

describe('triage that matches no note is named for the releases that its note may be in', () => {
  const VERSIONS = ['1.2.0', '1.1.0', '1.0.1', '1.0.0']
  const SECRET = 'Added a secret mode for the staff'
  const namedIn = (before, extra = {}, status = 'drop') => {
    const later = log(
      ...VERSIONS.map((version) => section(version, `Shipped ${version}`, ...(extra[version] ?? []))),
    )
    const review = reviewUnder(later, reviewOf(before, deciding('secret', { status })).triage)
    return VERSIONS.filter((version) => doubtsOf(review, version).others.length > 0)
  }

  test.each([
    ['1.0.1', ['1.0.1']],
    ['1.1.0-rc.1', ['1.1.0']],
    ['1.0.2', ['1.1.0']],
    ['3.0.0', []],
  ])('when it was in %s', (version, expected) => {
    expect(namedIn(log(section(version, SECRET), FIRST))).toEqual(expected)
  })

  test('when it was in Unreleased, unless it was dropped and nothing like it was released', () => {
    const before = log(section('Unreleased', SECRET), FIRST)
    expect(namedIn(before, {}, 'keep')).toEqual(['1.1.0', '1.0.1'])
    expect(namedIn(before, { '1.1.0': ['The staff have a secret mode now'] })).toEqual(['1.1.0', '1.0.1'])
    expect(namedIn(before)).toEqual([])
  })

  test('and for one to which its words have moved', () => {
    expect(namedIn(log(section('1.0.1', SECRET), FIRST), { '1.2.0': [SECRET] })).toEqual(['1.2.0', '1.0.1'])
  })

  test('but not for the same version of another package', () => {
    const files = (...notes) => ({ ...TWO, 'cli/CHANGELOG.md': section('1.1.0', 'Began', ...notes) })
    const review = reviewUnder(
      files(),
      reviewOf(files(SECRET), deciding('secret', { status: 'drop' })).triage,
    )
    expect(doubtsOf(review, '1.1.0').others).toEqual([])
  })
})

describe('a wording made for text that has since been regenerated', () => {
  const files = (stable, backport = stable) =>
    log(section('1.1.0', `${stable} (#7)`), section('1.0.1', `${backport} (#7)`), FIRST)
  const [OLD, NEW] = ['Added a cache for lookups', 'Added a cache for lookups and writes']
  const { triage } = reviewOf(files(OLD), deciding('cache', { wording: 'cached lookups' }))
  const regenerated = reviewUnder(files(NEW), triage)
  const findingsOf = (review) => lintDraft(review, draftOf(review, '1.1.0'), RULES)

  test('stays flagged after a keep, in the decision, the lint and the export', () => {
    const kept = edited(regenerated, deciding('cache', { status: 'keep' }))
    expect(kept.decisionOf(changeWith(kept, 'cache')).reviewedText).toBe(OLD)
    expect(findingsOf(kept)[0]).toMatchObject({ rule: { id: 'outdated-wording' } })
    expect(doubtsOf(kept, '1.1.0').others).toMatchObject([{ type: 'outdated-wording' }])
  })

  test('is flagged whichever of its releases was regenerated', () => {
    for (const later of [files(NEW, OLD), files(OLD, NEW)]) {
      const review = reviewUnder(later, triage)
      expect(review.decisionOf(changeWith(review, 'cache')).outdatedWording?.entry.text).toBe(NEW)
    }
  })

  test('is not confirmed by a split, nor by a fix of its style', () => {
    const parted = edited(regenerated, split(regenerated, regenerated.catalog.entries[0]))
    expect(parted.decided.map((change) => parted.decisionOf(change).reviewedText)).toEqual([OLD, OLD])
    const findings = findingsOf(
      edited(regenerated, editsOf('rule', { rule: 'punctuation' }, { enabled: true })),
    )
    expect(findings.map(({ rule }) => rule.id)).toContain('punctuation')
    expect(findings.filter(({ fix }) => fix)).toEqual([])
  })

  test('is cleared by confirming it or by rewording', () => {
    const change = changeWith(regenerated, 'cache')
    for (const edits of [
      reaffirm(regenerated, change),
      decide(regenerated, [change], { wording: 'Cached.' }),
    ])
      expect(doubtsOf(edited(regenerated, edits), '1.1.0').others).toEqual([])
  })
})

test.each(['markdown', 'kubernetes', 'keep-a-changelog', 'html', 'text', 'csv', 'json'])(
  'a guide with a gap says so in %s',
  async (format) => {
    const review = reviewOf(log(section('1.3.0', 'Ran faster'), section('1.1.0', 'Added a cache'), FIRST))
    const guideTo = (to) =>
      textOf(draftOf(review, [{ type: 'upgrade', project: 'relay', from: '1.0.0', to }]), format)
    expect(await guideTo('1.3.0')).toContain('No file describes 1.2')
    expect(await guideTo('1.1.0')).not.toContain('No file describes')
  },
)
