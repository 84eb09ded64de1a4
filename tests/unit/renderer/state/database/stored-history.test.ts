import { expect, test } from 'vitest'
import { historyAfter } from '../../../../../src-renderer/state/database/stored-history'

const step = (id, undone = false) => ({
  id,
  undone,
  label: '',
  at: '',
  before: [],
  after: [],
  imported: false,
})

test('steps that wait to be stored are part of the history', () => {
  const unsaved = [
    { steps: [step(3)], removedSteps: [2] },
    { steps: [step(3, true)], removedSteps: [] },
  ]
  expect(historyAfter([step(1), step(2, true)], unsaved)).toEqual({
    history: [step(1), step(3, true)],
    displaced: [],
  })
})

test('an undone step cannot be redone once a later one was made', () => {
  expect(historyAfter([step(1), step(2, true), step(900)], [])).toEqual({
    history: [step(1), step(900)],
    displaced: [2],
  })
})
