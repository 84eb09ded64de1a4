import { recordsBefore, redoStep, undoStep } from '@shared/triage/history'
import { mergedRecords, planMerge } from '@shared/triage/merge-triage'
import { applyEdits, editsOf, EMPTY_TRIAGE, signEdits, subjectsOf, withRecords } from '@shared/triage/records'
import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { signature } from '../../support/review-builder'

const editing = (patch) => editsOf('draft', { draft: 'notes' }, patch)
const set = (triage, patch, by?) => applyEdits(triage, editing(patch), signature(by))
const fieldsOf = (triage) => subjectsOf(triage.draft)[0]?.fields ?? {}

function pull(local, incoming, takeTheirs = false) {
  const plan = planMerge(local, incoming)
  return withRecords(local, mergedRecords(plan, new Set(takeTheirs ? plan.disputes : []), signature()))
}

const NOTHING = { updates: [], agreements: [], disputes: [] }
const base = set(EMPTY_TRIAGE, { title: 'Base' })

describe('importing triage', () => {
  test("merges edits of different fields, and keeps each author's name", () => {
    const merged = pull(set(base, { title: 'Mine' }), set(base, { name: 'Theirs' }, 'dev-two'))
    expect(fieldsOf(merged)).toEqual({ title: 'Mine', name: 'Theirs' })
    expect([...merged.draft.values()].map(({ field, by }) => `${field} ${by}`)).toEqual([
      'title dev-one',
      'name dev-two',
    ])
  })

  test('takes a value, or a clearing, made after seeing mine, and never goes back to an older one', () => {
    const cleared = set(set(base, { title: 'Second' }), { title: null })
    expect(fieldsOf(pull(base, cleared))).toEqual({})
    expect(planMerge(cleared, base)).toEqual(NOTHING)
  })

  test('lists a field that both changed, whatever their clocks say, and settles it for both', () => {
    const [mine, theirs] = [set(base, { title: 'Mine' }), set(base, { title: 'Theirs' }, 'dev-two')]
    expect(planMerge(mine, theirs).disputes).toMatchObject([
      { mine: { value: 'Mine' }, theirs: { value: 'Theirs' } },
    ])
    expect(fieldsOf(pull(mine, theirs, true))).toEqual({ title: 'Theirs' })
    expect(planMerge(theirs, pull(mine, theirs))).toMatchObject({
      disputes: [],
      updates: [{ theirs: { value: 'Mine' } }],
    })
  })

  test('sees no conflict in the same choice made twice, nor in a later edit of it', () => {
    const [mine, theirs] = [set(base, { title: 'Same' }), set(base, { title: 'Same' }, 'dev-two')]
    expect(planMerge(mine, theirs)).toMatchObject({ updates: [], disputes: [] })
    expect(planMerge(pull(mine, theirs), set(theirs, { title: 'Later' })).disputes).toEqual([])
  })

  test('sees no conflict between their value and one that I set and took back', () => {
    const mine = set(set(EMPTY_TRIAGE, { title: 'Oops' }), { title: null })
    expect(fieldsOf(pull(mine, base))).toEqual({ title: 'Base' })
    expect(planMerge(base, mine)).toEqual(NOTHING)
  })

  test('changes nothing the second time, and an exchange leaves both sides alike', () => {
    const patch = fc.record(
      { title: fc.constantFrom('A', 'B', null), name: fc.constantFrom('A', 'B', null) },
      { requiredKeys: [] },
    )
    const action = fc.tuple(fc.nat(1), fc.oneof(patch, fc.boolean()))
    fc.assert(
      fc.property(fc.array(action, { maxLength: 14 }), (actions) => {
        const sides = [base, base]
        for (const [side, act] of actions) {
          sides[side] =
            typeof act === 'boolean' ? pull(sides[side], sides[1 - side], act) : set(sides[side], act)
        }
        const mine = pull(sides[0], sides[1])
        expect(planMerge(mine, sides[1])).toEqual(NOTHING)
        expect(fieldsOf(pull(sides[1], mine, true))).toEqual(fieldsOf(mine))
      }),
      { numRuns: 2000 },
    )
  })
})

describe('undo', () => {
  function take(triage, after, imported = false) {
    return [withRecords(triage, after), { before: recordsBefore(triage, after), after, imported }]
  }
  const apply = (triage, { records, removed }) => withRecords(triage, records, removed)

  test('reaches a teammate who already has the edit, and redo brings it back', () => {
    const [shared, step] = take(base, signEdits(base, editing({ title: 'New', name: 'Name' }), signature()))
    const undone = apply(shared, undoStep(shared, step, signature()))
    expect(fieldsOf(pull(shared, undone))).toEqual({ title: 'Base' })
    expect(fieldsOf(apply(undone, redoStep(undone, step, signature())))).toEqual({
      title: 'New',
      name: 'Name',
    })
  })

  test('of an import leaves no trace, so that the file can be imported again', () => {
    const theirs = set(base, { title: 'Theirs', name: 'Name' }, 'dev-two')
    const [imported, step] = take(base, mergedRecords(planMerge(base, theirs), new Set(), signature()), true)
    expect(apply(imported, undoStep(imported, step, signature()))).toEqual(base)
  })
})
