import { finish } from '@shared/base/steps'
import { NO_LINKS } from '@shared/duplicates/clustering/linkage'
import { decidedTexts, fixedTexts } from '@shared/query/columns'
import { decidedLists, fixedLists } from '@shared/query/interned'
import { rowSetOf } from '@shared/query/rows'
import { decide } from '@shared/triage/decisions'
import { applyEdits } from '@shared/triage/records'
import { updateReview } from '@shared/triage/review'
import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { release } from '../../support/release-text'
import { reviewOf, signature } from '../../support/review-builder'

const notes = (length) => Array.from({ length }, (_, number) => `Add kettle${number}.`)
const reviewOfNotes = (length) => reviewOf({ 'CHANGELOG.md': release('1.0.0', ...notes(length)) })
const listsIn = ({ names, starts, ids }) =>
  [...starts.subarray(1)].map((end, row) => [...ids.subarray(starts[row], end)].map((id) => names[id]))

describe.each([
  ['fixed texts', () => fixedTexts((row) => row.lead.text), (texts) => texts],
  ['decided texts', () => decidedTexts((row) => row.lead.text), (texts) => texts],
  ['fixed lists', () => fixedLists((row) => [row.lead.text]), (lists) => listsIn(lists).flat()],
  ['decided lists', () => decidedLists((row) => [row.lead.text]), (lists) => listsIn(lists).flat()],
])('a column of %s, built in steps', (_, makeColumn, textsIn) => {
  const review = reviewOfNotes(1200)
  const set = rowSetOf(review, 'entry')
  // Columns share the rows' decisions. With those known, any pause is the column's own.
  makeColumn()(set, review)

  it('pauses, and gives each row its value', () => {
    const steps = makeColumn().inSteps(set, review)
    expect(steps.next().done).toBe(false)
    expect(textsIn(finish(steps))).toEqual(notes(1200))
  })

  it('keeps what a render built during a pause', () => {
    const column = makeColumn()
    const steps = column.inSteps(set, review)
    steps.next()
    const rendered = column(set, review)
    expect(textsIn(finish(steps))).toEqual(notes(1200))
    expect(column(set, review)).toBe(rendered)
  })
})

it('answers for its own review when a later decision overtakes its steps', () => {
  const before = reviewOfNotes(1200)
  const set = rowSetOf(before, 'change')
  const edits = decide(before, [set.rows[0].change], { status: 'keep' })
  const after = updateReview(before, NO_LINKS, applyEdits(before.triage, edits, signature()))
  decidedTexts(() => '')(set, before)
  const statuses = decidedLists((_, { status }) => [status])

  const steps = statuses.inSteps(set, before)
  steps.next()
  expect(listsIn(statuses(set, after))[0]).toEqual(['keep'])
  expect(listsIn(finish(steps))[0]).toEqual(['unreviewed'])
  expect(listsIn(statuses(set, after))[0]).toEqual(['keep'])
})

it('follows any run of decisions, and stays the same object exactly while its values do', () => {
  const groups = fc.array(fc.constantFrom('a', 'b', 'a,b'), { maxLength: 2 })
  const patch = fc.oneof(fc.record({ groups }), fc.record({ status: fc.constantFrom('keep', 'drop') }))
  const start = reviewOfNotes(4)
  const set = rowSetOf(start, 'change')
  fc.assert(
    fc.property(fc.array(fc.tuple(fc.nat(3), patch)), (decisions) => {
      const lists = decidedLists((_, decision) => decision.groups)
      const texts = decidedTexts((_, decision) => JSON.stringify(decision.groups))
      let review = start
      for (const [row, fields] of decisions) {
        const before = [lists(set, review), texts(set, review)]
        const edits = decide(review, [set.rows[row].change], fields)
        review = updateReview(review, NO_LINKS, applyEdits(review.triage, edits, signature()))

        const expected = set.rows.map(({ change }) => review.decisionOf(change).groups)
        expect(listsIn(lists(set, review))).toEqual(expected)
        expect(lists(set, review).names).toEqual([...new Set(expected.flat())])
        expect(texts(set, review)).toEqual(expected.map((list) => JSON.stringify(list)))
        const isSame = JSON.stringify(listsIn(before[0])) === JSON.stringify(expected)
        expect([lists(set, review) === before[0], texts(set, review) === before[1]]).toEqual([isSame, isSame])
      }
    }),
  )
})
