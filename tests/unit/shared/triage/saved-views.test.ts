import { applyEdits, EMPTY_TRIAGE } from '@shared/triage/records'
import { nameView, savedViewsOf, saveView } from '@shared/triage/saved-views'
import { expect, test } from 'vitest'
import { signature } from '../../support/review-builder'

const views = [
  { name: 'Fixes', query: 'kind:fix' },
  { name: 'Node', query: 'group:node' },
]
const triage = applyEdits(EMPTY_TRIAGE, views.flatMap(saveView), signature())
const after = (edits) =>
  savedViewsOf(applyEdits(triage, edits, signature()).view).map(({ name, query }) => `${name} = ${query}`)

test.each([
  [' Bugs ', ['Bugs = kind:fix', 'Node = group:node']],
  ['fixes', ['Node = group:node', 'fixes = kind:fix']],
  ['Node', ['Node = group:node', 'Node (2) = kind:fix']],
  ['Fixes ', ['Fixes = kind:fix', 'Node = group:node']],
  [' ', ['Fixes = kind:fix', 'Node = group:node']],
])('renaming a view to %j loses no view', (typed, expected) =>
  expect(after(nameView(triage, typed, 'kind:fix', 'Fixes'))).toEqual(expected),
)

test('a new view does not replace one of the same name', () => {
  expect(after(nameView(triage, 'Node', 'leak'))).toEqual([
    'Fixes = kind:fix',
    'Node = group:node',
    'Node (2) = leak',
  ])
})
