import { editDraft, startDraft } from '@shared/notes/document/drafts'
import { describeSubject } from '@shared/triage/describe-record'
import { applyEdits, EMPTY_TRIAGE } from '@shared/triage/records'
import { expect, test } from 'vitest'

test('a record about a draft names that draft, once it is known', () => {
  const signature = { by: 'dev-one', at: '2025-03-04T10:00:00.000Z' }
  const triage = applyEdits(EMPTY_TRIAGE, startDraft('d1', { name: 'Relay 1.2', scope: [] }), signature)
  const [title] = editDraft('d1', { title: 'Spring' })
  expect(describeSubject(title, triage)).toBe('The settings of “Relay 1.2”')
  expect(describeSubject(title, EMPTY_TRIAGE)).toBe('The settings of a draft')
})
