import { allRecords, applyEdits, editsOf, EMPTY_TRIAGE, withRecords } from '@shared/triage/records'
import fc from 'fast-check'
import { expect, it } from 'vitest'
import { describeRecoveries } from '../../../../../src-renderer/app/triage/describe-recoveries'
import { recoveriesFrom, wouldUndo } from '../../../../../src-renderer/state/database/fuller-copy'

const at = (second) => ({ by: 'dev-one', at: new Date(second * 1000).toISOString() })
const set = (triage, name, query, second) =>
  applyEdits(triage, editsOf('view', { name }, { query }), at(second))
const valuesOf = (triage) =>
  Object.fromEntries(allRecords(triage).map(({ subject, value }) => [subject.name, value]))
const reconciled = (backup, stored) =>
  withRecords(
    stored,
    recoveriesFrom(backup, stored).map(({ record }) => record),
  )

const edit = fc.tuple(fc.constantFrom('a', 'b'), fc.constantFrom('one', 'two', null))

it('gives the later of any two states of one history, however far apart, whichever copy holds it', () => {
  fc.assert(
    fc.property(fc.array(edit, { maxLength: 150, size: 'max' }), fc.nat(), (edits, cut) => {
      const after = (edits) =>
        edits.reduce((sum, [name, query], index) => set(sum, name, query, index), EMPTY_TRIAGE)
      const [earlier, later] = [after(edits.slice(0, cut % (edits.length + 1))), after(edits)]
      expect(recoveriesFrom(earlier, later)).toEqual([])
      const merged = reconciled(later, earlier)
      expect(valuesOf(merged)).toEqual(valuesOf(later))
      expect(recoveriesFrom(later, merged)).toEqual([])
    }),
  )
})

it('follows revisions and not the clock, where one edit had seen the other', () => {
  const first = set(EMPTY_TRIAGE, 'a', 'one', 50)
  const cleared = set(first, 'a', null, 10)
  expect(valuesOf(reconciled(first, cleared))).toEqual({ a: null })
  expect(valuesOf(reconciled(cleared, first))).toEqual({ a: null })
})

it('keeps the work of both copies, and the later edit of a field that both changed', () => {
  const stored = set(set(EMPTY_TRIAGE, 'a', 'one', 1), 'both', 'one', 2)
  const backup = set(set(EMPTY_TRIAGE, 'b', 'two', 3), 'both', 'two', 4)
  expect(valuesOf(reconciled(backup, stored))).toEqual({ a: 'one', b: 'two', both: 'two' })
  expect(valuesOf(reconciled(stored, backup))).toEqual({ a: 'one', b: 'two', both: 'two' })
})

it('knows the updates that a backup would take back', () => {
  const first = set(EMPTY_TRIAGE, 'a', 'one', 1)
  const backup = set(first, 'a', 'two', 2)
  expect(wouldUndo(backup, { records: allRecords(first), removed: [] })).toBe(true)
  expect(wouldUndo(backup, { records: [], removed: allRecords(backup) })).toBe(true)
  expect(wouldUndo(backup, { records: allRecords(set(backup, 'a', null, 3)), removed: [] })).toBe(false)
})

it('counts a hand-written note once, whatever its fields', () => {
  const note = editsOf('note', { draft: 'd', note: 'n' }, { markdown: 'Thanks.', kind: 'other' })
  const backup = applyEdits(set(set(EMPTY_TRIAGE, 'a', 'one', 1), 'b', 'two', 2), note, at(3))
  expect(describeRecoveries(recoveriesFrom(backup, EMPTY_TRIAGE))).toBe(
    '1 hand-written note and 2 saved views',
  )
})
