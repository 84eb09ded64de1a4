import { addTo, distinct } from '../base/collections'
import type { Change } from '../model/change'
import { allTimelinesInSteps, type TimelineEvent, type Timeline } from '../names/history/timelines'
import { type Column, fixedColumn } from './columns'
import { intern, type Interned } from './interned'

/** `name:` or `-event:`, with or without a value yet. */
const NAME_FIELD = /(?:^|\s)-?(?:name|event):/i

/** Whether a query needs every note's names to be read, or is about to. */
export function asksForNames(source: string): boolean {
  return NAME_FIELD.test(source)
}

function columnOfSteps(valueOf: (timeline: Timeline, step: TimelineEvent) => string): Column<Interned> {
  return fixedColumn(function* ({ clustering, rows }) {
    const values = new Map<Change, string[]>()
    for (const timeline of yield* allTimelinesInSteps(clustering)) {
      for (const step of timeline.steps) addTo(values, step.change, valueOf(timeline, step))
    }
    return yield* intern(rows.length, (row) => distinct(values.get(rows[row]!.change) ?? []))
  })
}

export const namesOfRows = columnOfSteps(({ name }) => name)
export const eventsOfRows = columnOfSteps((_, { event }) => event)
