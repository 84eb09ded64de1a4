import { findRelease } from '@shared/lineage/find-release'
import { splitCode } from '@shared/markup/split-code'
import { lintDraft, lintRelease } from '@shared/notes/lint/lint'
import { editsOfRepair, planRepairs } from '@shared/notes/lint/repairs'
import { enabledRules, RULES } from '@shared/notes/lint/rules'
import { decide } from '@shared/triage/decisions'
import { EMPTY_TRIAGE } from '@shared/triage/records'
import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { release } from '../../support/release-text'
import { changeWith, edited, reviewOf } from '../../support/review-builder'
import { BRANCHES } from './changelogs'
import { draftOf, outlineOf, textOf } from './drafted'

const DEFAULT_RULES = enabledRules(EMPTY_TRIAGE)
const asWritten = (review, version) =>
  lintRelease(review, findRelease(review.catalog.projects[0], version), DEFAULT_RULES)
const summary = (findings) => findings.map(({ rule, note }) => `${rule.id}: ${note.text.slice(0, 20)}`)
const fixed = (review, findings) =>
  edited(
    review,
    planRepairs(findings).flatMap((repair) => editsOfRepair(review, 'draft', repair)),
  )

const oneNote = reviewOf({ 'CHANGELOG.md': release('1.0.0', 'Added queues.') })
const worded = (wording) => edited(oneNote, decide(oneNote, oneNote.clustering.changes, { wording }))
const findingsOn = (wording, rules) => {
  const review = worded(wording)
  return lintDraft(review, draftOf(review, '1.0.0'), rules)
}

const CLEAN = 'no finding'
const NO_FIX = 'a finding with no fix'

test.each([
  ['placeholder', 'TODO: describe this', NO_FIX],
  ['placeholder', 'TODO comments are now counted.', CLEAN],
  ['template-text', 'Added queues. <!-- Keep it short -->', 'Added queues.'],
  ['template-text', '```release-note\nAdded queues.\n```', 'Added queues.'],
  ['template-text', 'Added queues.\n/kind feature', NO_FIX],
  ['template-text', 'See [the guide](TODO).', NO_FIX],
  ['template-text', 'Kept `<!--` comments, see [links](links.md).', CLEAN],
  ['unclosed-code', 'Run:\n```sh\nrelay up', 'Run:\n```sh\nrelay up\n```'],
  ['unclosed-code', 'Added queues.\n```', 'Added queues.'],
  ['unclosed-code', 'Renamed `a to `b`.', NO_FIX],
  ['unclosed-code', 'Quoted `` ` `` and \\` and `C:\\`.\n\n~~~\n`\n~~~', CLEAN],
])('%s on %j gives %j', (id, wording, expected) => {
  const findings = findingsOn(
    wording,
    RULES.filter((rule) => rule.id === id),
  )
  expect(findings.length === 0 ? CLEAN : (planRepairs(findings)[0]?.after ?? NO_FIX)).toBe(expected)
})

describe('a release as its file has it', () => {
  const review = reviewOf(BRANCHES)

  test('has the findings that its draft has already dealt with, and one that it has not', () => {
    const lacking = 'prerelease-only: Exposed retry counts'
    expect(summary(asWritten(review, '1.2.0'))).toEqual([
      'placeholder: NONE',
      'reverted: Enabled speculative ',
      'action-wording: ACTION REQUIRED: tok',
      lacking,
    ])
    expect(summary(lintDraft(review, draftOf(review, '1.2.0'), DEFAULT_RULES))).toEqual([lacking])
  })

  test('is clean once the fixes are applied and the rest is decided', () => {
    let after = fixed(review, asWritten(review, '1.2.0'))
    after = edited(
      after,
      decide(
        after,
        asWritten(after, '1.2.0').map(({ note }) => note.origin.change),
        { status: 'keep' },
      ),
    )
    expect(asWritten(after, '1.2.0')).toEqual([])
    expect(after.decisionOf(changeWith(after, 'NONE')).status).toBe('drop')
  })

  test('may deny that action is required, or say so under an urgent heading', () => {
    const text =
      '## 1.0.0\n\n### Urgent upgrade notes\n\n- Action required: move the journal.\n\n### Fixes\n\n- Fixed paths. No user action is required.\n'
    expect(asWritten(reviewOf({ 'CHANGELOG.md': text }), '1.0.0')).toEqual([])
  })

  test('need not repeat its pre-releases where the project never does', () => {
    const text = [3, 2, 1]
      .map(
        (major) =>
          release(`${major}.0.0`, `Fixed crash ${major}.`) +
          release(`${major}.0.0-rc.1`, `Added mode ${major}.`),
      )
      .join('')
    expect(asWritten(reviewOf({ 'CHANGELOG.md': text }), '3.0.0')).toEqual([])
  })
})

test('two changes in the same words are merged by the fix, which keeps both references', () => {
  const start = reviewOf({
    'CHANGELOG.md': release('1.0.0', 'Added queues. (#1)', 'Fixed the console. (#2)'),
  })
  const review = edited(start, decide(start, start.clustering.changes, { wording: 'Improved things.' }))
  const findings = lintDraft(review, draftOf(review, '1.0.0'), DEFAULT_RULES)
  expect(summary(findings)).toEqual(['repeated: Improved things.'])
  expect(
    draftOf(fixed(review, findings), '1.0.0').sections.flatMap(({ notes }) =>
      notes.map(({ refs }) => refs.length),
    ),
  ).toEqual([2])
})

test('a rewording that calls for action is sent to the urgent section', () => {
  const review = worded('Action required: recreate your queues.')
  const after = fixed(review, lintDraft(review, draftOf(review, '1.0.0'), DEFAULT_RULES))
  expect(outlineOf(draftOf(after, '1.0.0'))[0][0]).toBe('Action required')
})

test('telling code from prose loses no character', () => {
  const markdown = fc
    .array(fc.constantFrom('`', '``', '```', '~~~', '\n', '\\', ' ', '- ', 'a'))
    .map((parts) => parts.join(''))
  fc.assert(
    fc.property(
      markdown,
      (text) =>
        splitCode(text)
          .pieces.map((piece) => piece.text)
          .join('') === text,
    ),
  )
})

test.each(['`', '` ``', '<!--', '](', '--a', ' ', '\n', '— *', 'no '])(
  'a note of 50,000 times %j is linted and written',
  async (unit) => {
    const review = worded(`Added ${unit.repeat(50_000)}x`)
    const document = draftOf(review, '1.0.0')
    expect(() => lintDraft(review, document, RULES)).not.toThrow()
    expect(await textOf(document)).toContain('Added ')
  },
)
