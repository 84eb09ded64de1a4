import { resolveChoice } from '@shared/backports/branches/choice'
import { expect, test } from 'vitest'
import { release } from '../../support/release-text'
import { reviewOf } from '../../support/review-builder'

const review = reviewOf({
  'packages/adapter/CHANGELOG.md': release('1.0.0', 'The first adapter.'),
  'packages/core/CHANGELOG.md':
    release('1.1.0', 'Added tabs.') +
    release('1.0.1', 'Fixed the clock.') +
    release('1.0.0', 'The first core.'),
})

test('until a package is chosen, the branches are those of the one with most releases', () => {
  const nameFor = (project: string | null) =>
    resolveChoice(review, null, { project, names: null }).project?.name
  expect(nameFor(null)).toBe('core')
  expect(nameFor('./packages/deleted')).toBe('core')
  expect(nameFor('./packages/adapter')).toBe('adapter')
})

test('a chosen branch that is gone is passed over', () => {
  const branchesFor = (names: string[] | null) =>
    resolveChoice(review, null, { project: null, names }).branches.map(({ name }) => name)
  expect(branchesFor(['release-0.9'])).toEqual(branchesFor(null))
  expect(branchesFor(['release-0.9', '1.0'])).toEqual(['1.0', 'default'])
})
