import { finish } from '@shared/model/steps'
import { decidedColumn, fixedColumn, rowSetOf } from '@shared/query/rows'
import { describe, expect, it } from 'vitest'
import { release } from '../release-text'
import { reviewOf } from '../review-builder'

const NOTES = Array.from({ length: 1200 }, (_, number) => `Add kettle${number}.`)
const review = reviewOf({ 'CHANGELOG.md': release('1.0.0', ...NOTES) })
const set = rowSetOf(review, 'entry')

describe.each([fixedColumn, decidedColumn])('a column built in steps', (columnOf) => {
  it(`pauses, and gives each row its value (${columnOf.name})`, () => {
    const steps = columnOf((row) => row.lead.text).inSteps(set, review)
    expect(steps.next().done).toBe(false)
    expect(finish(steps)).toEqual(NOTES)
  })

  it(`keeps the array that a render built during a pause (${columnOf.name})`, () => {
    const column = columnOf((row) => row.lead.text)
    const steps = column.inSteps(set, review)
    steps.next()
    const rendered = column(set, review)
    expect(finish(steps)).toEqual(NOTES)
    expect(column(set, review)).toBe(rendered)
  })
})
