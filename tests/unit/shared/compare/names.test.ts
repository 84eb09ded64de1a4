import { finish } from '@shared/base/steps'
import { buildGuide } from '@shared/compare/guide'
import { guideMarkdown } from '@shared/compare/guide-markdown'
import { namesAcross } from '@shared/compare/names'
import { findUpgrade } from '@shared/compare/upgrade'
import { isRemovedInUse, withUsesFirst } from '@shared/compare/uses'
import { allTimelines } from '@shared/names/history/build-timelines'
import { describeEffect } from '@shared/names/name/name'
import { findChanges } from '@shared/query/find-changes'
import { decide } from '@shared/triage/decisions'
import { expect, test } from 'vitest'
import { release } from '../../support/release-text'
import { changeWith, edited, reviewOf } from '../../support/review-builder'

const review = reviewOf({
  'CHANGELOG.md':
    release(
      '1.3.0',
      'Removed `--old`; use `--new`.',
      'Restored the `--flaky` flag.',
      'FastDrain is now GA.',
    ) +
    release(
      '1.2.0',
      'Deprecated `--old`.',
      'Dropped support for `--flaky`.',
      'ACTION REQUIRED: migrate the spool.',
      'Logs are quieter, as with FastDrain.',
    ) +
    release('1.1.0', 'Added the alpha `FastDrain` feature gate.') +
    release('1.0.0', 'First release.'),
})
const [project] = review.catalog.projects
const upgrade = findUpgrade(review, project, project.releases[1], project.releases[3])
const names = finish(namesAcross(review, upgrade))
const using = (...used) => ({
  files: 1,
  unread: [],
  elsewhere: new Map(),
  byName: new Map(used.map((name) => [name, { uses: [{ file: 'run.sh', line: 3 }], total: 1 }])),
})
const guideUsing = (...used) => withUsesFirst(buildGuide(review, upgrade, [], 'kind'), names, using(...used))

test('a timeline has every step, and a bare word counts once another note shows it to be a name', () => {
  const { type, steps } = allTimelines(review.clustering).find(({ name }) => name === 'FastDrain')
  expect(type).toBe('gate')
  expect(steps.map((step) => `${step.release.version} ${describeEffect(step)}`)).toEqual([
    '1.1.0 Added (alpha)',
    '1.2.0 Mentioned',
    '1.3.0 Promoted to stable',
  ])
})

test('a brand that is set as code once does not become a name wherever it is written', () => {
  const fixes = ['footers', 'tables', 'fonts', 'margins'].map((part) => `Fix ${part} in TypeSet output.`)
  const { clustering } = reviewOf({ 'CHANGELOG.md': release('1.0.0', 'Speed up `TypeSet`.', ...fixes) })
  expect(allTimelines(clustering).map(({ name, steps }) => `${name} ${steps.length}`)).toEqual(['TypeSet 1'])
})

test('an upgrade has one net effect on each name, and a name that comes back is not removed', () => {
  expect(names.map(({ name, net }) => `${name} ${net.event}`)).toEqual([
    '--old removed',
    'FastDrain promoted',
    '--flaky added',
    '--new mentioned',
  ])
  expect(names.filter((name) => isRemovedInUse(name, using('--old', '--flaky')))).toEqual([names[0]])
})

test('changes to names in use come first, removals at the top, and every other change stays', () => {
  const parts = guideUsing('FastDrain', '--old')
  expect(parts[0].sections.map(({ title }) => title)).toEqual(['Removed', 'Deprecated', 'Promoted'])
  expect(parts[1].id).toBe('action')
  expect(parts.flatMap(({ sections }) => sections.flatMap(({ lines }) => lines))).toHaveLength(7)
})

test('a removal of a name in use is exported with its place, even when it is dropped', () => {
  const dropped = edited(review, decide(review, [changeWith(review, 'Removed')], { status: 'drop' }))
  const dropping = findUpgrade(dropped, project, upgrade.from, upgrade.to)
  const parts = withUsesFirst(
    buildGuide(dropped, dropping, [], 'kind'),
    finish(namesAcross(dropped, dropping)),
    using('--old'),
  )
  expect(guideMarkdown(dropped, dropping, parts)).toContain('  - `--old`: Removed. Used in `run.sh:3`')
})

test.each([
  ['name:--old', 2],
  ['name:old', 2],
  ['name:fastdrain -event:mentioned', 2],
  ['event:removed', 2],
  ['name:--old event:removed', 1],
  ['name:--new event:removed', 0],
])('the filter %s finds %i changes', (query, total) => {
  expect(findChanges(review, query)).toHaveLength(total)
})

function namesBetween(from, to, ...releases) {
  const own = reviewOf({ 'CHANGELOG.md': releases.join('') })
  const [only] = own.catalog.projects
  const at = (version) => only.releases.find((each) => each.version === version)
  return finish(namesAcross(own, findUpgrade(own, only, at(from), at(to))))
}

/** The project is called relay, so its programs are known. */
const ANY = ['relay', 'spoold']
const RUNS = release('1.0.0', 'Try `relay push --force`, `relay pull` and `spoold --quiet`.')

test.each([
  ['spoold: removed the `--old` flag.', ['spoold']],
  ["Spoold's deprecated `--old` flag is now removed.", ['spoold']],
  ['relay: removed `--old` from `relay push` and `relay pull`.', ['relay push', 'relay pull']],
  ['cli: removed the `--old` flag.', ANY],
  ['Removed `--old`. Use `relay pull` instead.', ANY],
  ['Removed the `--old` flag for spoold users.', ANY],
])('a removed flag is tied to the commands that its note names: %s', (note, commands) => {
  const found = namesBetween('1.0.0', '1.1.0', release('1.1.0', note), RUNS)
  expect(found.find(({ name }) => name === '--old')).toMatchObject({ net: { event: 'removed' } })
  expect(found.find(({ name }) => name === '--old').commands).toEqual(commands)
})

test('a flag that one program loses is not brought back by another that gains it', () => {
  const releases = [
    release('1.2.0', 'relay: added `--old`.'),
    release('1.1.0', 'spoold: removed `--old`.'),
    RUNS,
  ]
  expect(namesBetween('1.0.0', '1.2.0', ...releases)[0].net.event).toBe('removed')
})

test('a downgrade removes the names that were new, and only changes the others', () => {
  const found = namesBetween(
    '1.1.0',
    '1.0.0',
    release(
      '1.1.0',
      'Added `--new`.',
      'Added `--force` to pulls.',
      'Renamed `--a1` to `--b1`.',
      'Removed `--old`.',
    ),
    RUNS,
  )
  expect(found.map(({ name, net }) => `${name} ${net.event}`)).toEqual([
    '--b1 removed',
    '--new removed',
    '--a1 changed',
    '--force changed',
    '--old changed',
  ])
})
