import type { Entry } from '../model/catalog'
import type { Change } from '../model/change'
import { entryRow, type Row } from './rows'
import { foundRow, type Search } from './search'

export interface Line {
  readonly row: Row
  /** One entry, shown under its expanded change. */
  readonly nested: boolean
}

/** A table's lines: sorted rows, with the entries of expanded changes beneath them. */
export interface Listing {
  readonly size: number
  readonly lineAt: (index: number) => Line | undefined
  /** Where an entry is shown, under its change if `nested` and that is expanded; -1 if nowhere. */
  readonly indexOf: (entry: Entry, nested: boolean) => number
}

export function listRows(result: Search, order: Uint32Array, expanded: ReadonlySet<Change>): Listing {
  const { rows, unit, clustering } = result.set
  // A place past the end of `rows` stands for a nested row.
  const nestedRows: Row[] = []
  let places = order
  if (unit === 'change' && expanded.size > 0) {
    const all: number[] = []
    for (const place of order) {
      const { change } = rows[place]!
      all.push(place)
      if (!expanded.has(change)) continue
      for (const entry of change.entries.toReversed())
        all.push(rows.length + nestedRows.push(entryRow(change, entry)) - 1)
    }
    places = Uint32Array.from(all)
  }
  return {
    size: places.length,
    lineAt: (index) => {
      const place = places[index]
      if (place === undefined) return undefined
      const nested = place >= rows.length
      return { row: nested ? nestedRows[place - rows.length]! : foundRow(result, place), nested }
    },
    indexOf: (entry, nested) => {
      const isEntry = (row: Row): boolean => row.lead === entry
      if (unit === 'entry') return places.indexOf(rows.findIndex(isEntry))
      const under = nested ? nestedRows.findIndex(isEntry) : -1
      return places.indexOf(under < 0 ? clustering.changeOf(entry).index : rows.length + under)
    },
  }
}
