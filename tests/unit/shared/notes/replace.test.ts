import { composeDraft } from '@shared/notes/compose/compose'
import { notesOf } from '@shared/notes/document/document'
import { editDraft, findDraft } from '@shared/notes/document/drafts'
import { editsOfReplacement, planReplacements } from '@shared/notes/lint/replace'
import { decide } from '@shared/triage/decisions'
import { editsOf } from '@shared/triage/records'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { release } from '../../support/release-text'
import { changeWith, edited, reviewOf, reviewUnder } from '../../support/review-builder'
import { draftOf, releaseRange } from './drafted'

const plan = (document, find, replaceWith, options = {}) =>
  planReplacements(document, {
    find,
    replaceWith,
    matchCase: false,
    wholeWord: false,
    inCode: false,
    inAddresses: false,
    ...options,
  })

const blank = reviewOf({ 'CHANGELOG.md': release('1.0.0', 'Zzz') })
const replaced = (introduction, find, replaceWith, options?) =>
  plan(draftOf(blank, '1.0.0', { introduction }), find, replaceWith, options).find(
    ({ id }) => id === 'introduction',
  )?.after ?? introduction

test.each([
  ['Pod, pod, pods', 'pod', 'job', {}, 'job, job, jobs'],
  ['Pod, pod, pods', 'pod', 'job', { matchCase: true }, 'Pod, job, jobs'],
  [
    'Pod, pods, pod_id, épod, `pod`',
    'pod',
    'job',
    { wholeWord: true, inCode: true },
    'job, pods, pod_id, épod, `job`',
  ],
  ['A pod has `pod.io/id`:\n\n```\npod\n```', 'pod', 'job', {}, 'A job has `pod.io/id`:\n\n```\npod\n```'],
  ['--out and --outer', '--out', '--to', { wholeWord: true }, '--to and --outer'],
  ['v1.2+ and v122', 'v1.2+', '$1 $& $$ \\1', {}, '$1 $& $$ \\1 and v122'],
  ['a feature\n  gate', 'feature gate', 'switch', {}, 'a switch'],
  ['[pod](pod.md) https://x.io/pod', 'pod', 'job', {}, '[job](pod.md) https://x.io/pod'],
  ['[pod](pod.md) https://x.io/pod', 'pod', 'job', { inAddresses: true }, '[job](job.md) https://x.io/job'],
])('in %j, replacing %j with %j under %j gives %j', (text, find, replaceWith, options, expected) => {
  expect(replaced(text, find, replaceWith, options)).toBe(expected)
})

test('whatever is typed is taken letter for letter', () => {
  const text = (minLength) =>
    fc.string({ unit: fc.constantFrom(..."aA$&1\\.*+?()[]{}|^-/`'😀"), minLength, maxLength: minLength + 12 })
  fc.assert(
    fc.property(text(0), text(1), text(0), (around, find, replaceWith) => {
      const whole = around + find + around
      const options = { matchCase: true, inCode: true, inAddresses: true }
      expect(replaced(whole, find, replaceWith, options)).toBe(whole.split(find).join(replaceWith))
    }),
  )
})

const FILES = {
  'CHANGELOG.md': release('1.0.0', 'Added a pod. (#1)', 'Fixed the dial. (#2)', 'Dropped pod logs. (#3)'),
}

test('it reaches the title, the introduction, rewordings and notes added by hand, but not what the draft omits', () => {
  const start = reviewOf(FILES, (review) => [
    ...editDraft('d', {
      name: 'Next',
      scope: [releaseRange('1.0.0')],
      title: 'Pod day',
      introduction: 'One pod.',
    }),
    ...editsOf('note', { draft: 'd', note: 'n' }, { markdown: 'Drew a pod.' }),
    ...decide(review, [changeWith(review, 'dial')], { wording: 'Fixed the pod dial.' }),
    ...decide(review, [changeWith(review, 'logs')], { status: 'drop' }),
  ])
  const documentOf = (review) => composeDraft(review, findDraft(review.triage, 'Next'))
  const replace = (review, find, replaceWith) =>
    edited(
      review,
      plan(documentOf(review), find, replaceWith).flatMap((each) => editsOfReplacement(review, 'd', each)),
    )
  const review = replace(start, 'pod', 'job')
  const document = documentOf(review)
  expect([document.title, document.draft.introduction]).toEqual(['job day', 'One job.'])
  expect(
    notesOf(document)
      .map(({ text }) => text)
      .sort(),
  ).toEqual(['Added a job.', 'Drew a job.', 'Fixed the job dial.'])
  expect(document.omissions[0].note.text).toBe('Dropped pod logs.')

  const back = replace(review, 'job', 'pod')
  expect(back.decisionOf(changeWith(back, 'Added a pod')).wording, 'it follows its file again').toBeNull()
})

test('it leaves a note that would be empty, and a wording whose file has changed since', () => {
  const { triage } = reviewOf(FILES, (review) =>
    decide(review, [changeWith(review, 'dial')], { wording: 'Mended.' }),
  )
  const review = reviewUnder(
    { 'CHANGELOG.md': FILES['CHANGELOG.md'].replace('the dial', 'the big dial') },
    triage,
  )
  const obstacles = (find, replaceWith) =>
    plan(draftOf(review, '1.0.0'), find, replaceWith).map(({ obstacle }) => obstacle)
  expect(obstacles('Added a pod.', '')).toEqual(['No words would be left.'])
  expect(obstacles('Mended', 'Fixed')).toEqual(['Its wording is in doubt. Settle that first.'])
})
