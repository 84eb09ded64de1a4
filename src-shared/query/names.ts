import { addTo, distinct, memoize } from '../base/collections'
import { finish, type Steps } from '../base/steps'
import type { Change, Clustering } from '../model/change'
import type { Review } from '../model/review'
import { builtTimelines, type Timeline } from '../names/history/timeline'
import type { EventType } from '../names/name/name'
import { type Column, fixedColumn } from './columns'
import { fixedLists, intern, type Interned } from './interned'
import type { RowSet } from './rows'

/** `name:` or `-event:`, with or without a value yet. */
const NAME_FIELD = /(?:^|\s)-?(?:name|event):/i

/** Whether a query needs every note's names to be read, or is about to. Whoever searches must read them first. */
export function asksForNames(source: string): boolean {
  return NAME_FIELD.test(source)
}

interface NamedEvent {
  readonly name: string
  readonly event: EventType
}

const eventsByChange = memoize((timelines: readonly Timeline[]) => {
  const events = new Map<Change, NamedEvent[]>()
  for (const { name, steps } of timelines)
    for (const { change, event } of steps) addTo(events, change, { name, event })
  return events
})

/** What a change does to each name. It is nothing until the names have been read. */
export function eventsOfChange(clustering: Clustering, change: Change): readonly NamedEvent[] {
  const timelines = builtTimelines.get(clustering)
  return (timelines && eventsByChange(timelines).get(change)) ?? []
}

const unread = fixedLists(() => [])

function columnOfEvents(field: keyof NamedEvent): Column<Interned> {
  const read = fixedColumn(({ clustering, rows }) =>
    intern(rows.length, (row) =>
      distinct(eventsOfChange(clustering, rows[row]!.change).map((each) => each[field])),
    ),
  )
  const inSteps = (set: RowSet, review: Review): Steps<Interned> =>
    (builtTimelines.has(set.clustering) ? read : unread).inSteps(set, review)
  return Object.assign((set: RowSet, review: Review) => finish(inSteps(set, review)), { inSteps })
}

export const namesOfRows = columnOfEvents('name')
export const eventsOfRows = columnOfEvents('event')
