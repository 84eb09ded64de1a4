import { lintRelease } from '@shared/notes/lint/lint'
import { promisedRemoval } from '@shared/notes/lint/rules/promised-removal'
import { unwarnedRemoval } from '@shared/notes/lint/rules/unwarned-removal'
import { decide } from '@shared/triage/decisions'
import { expect, test } from 'vitest'
import { release } from '../../support/release-text'
import { changeWith, edited, reviewOf } from '../../support/review-builder'

const reviewing = (...releases) => reviewOf({ 'CHANGELOG.md': releases.join('') })
const messages = (review) =>
  review.catalog.releases
    .flatMap((each) => lintRelease(review, each, [unwarnedRemoval, promisedRemoval]))
    .map(({ message }) => message)

test('a removal needs an earlier deprecation only in a project that usually gives one', () => {
  const flags = '`--ant`, `--bee`, `--cat`, `--dog` and `--eel`'
  const removals = release(
    '2.0.0',
    'Removed `--sudden`.',
    `Dropped ${flags}.`,
    'Removed the alpha flag `--trial`.',
  )
  expect(messages(reviewing(removals, release('1.0.0', `Deprecated ${flags}.`)))).toEqual([
    'No earlier note deprecates --sudden, though this project usually deprecates each flag first.',
  ])
  const early = release('2.0.0-beta.1', 'Removed `--late`.')
  const owned = release('2.0.0', `Dropped ${flags}.`, '`--late` was deprecated long ago, and is gone.')
  expect(messages(reviewing(owned, early, release('1.0.0', `Deprecated ${flags}.`)))).toEqual([])
  expect(messages(reviewing(removals, release('1.0.0', 'First release.')))).toEqual([])
})

const PROMISE = release('1.0.0', '`--old` is deprecated and will be removed in 1.2.')

test('a promised removal is missed once, in the release that it was promised for, until a comment explains', () => {
  const review = reviewing(release('1.2.1', 'Fix a leak.'), release('1.2.0', 'Faster.'), PROMISE)
  expect(messages(review)).toEqual([
    '1.0.0 promised to remove --old in 1.2.0, whose notes announce neither that nor a delay.',
  ])
  expect(
    messages(edited(review, decide(review, [changeWith(review, '--old')], { comment: 'Put off.' }))),
  ).toEqual([])
})

test.each([
  ['made', release('1.2.0', 'Removed `--old`.')],
  ['made early', release('1.2.0', 'Faster.') + release('1.1.0', 'Removed `--old`.')],
  ['put off', release('1.2.0', '`--old` stays until 1.4.')],
])('a promised removal that is %s is no finding', (_, releases) => {
  expect(messages(reviewing(releases, PROMISE))).toEqual([])
})

test('a date that belongs to something else promises nothing of a name', () => {
  const note =
    'Promoted `FastDrain` to beta (off by default) The old driver was deprecated and will be removed in 1.2.'
  expect(messages(reviewing(release('1.2.0', 'Faster.'), release('1.0.0', note)))).toEqual([])
})

test('the flag that sets gates is not promised away with one of them', () => {
  const note = '`FastDrain` is now GA. The `--feature-gate` parameter will be removed in 1.2.'
  expect(messages(reviewing(release('1.2.0', 'Faster.'), release('1.0.0', note)))).toEqual([])
})
