import { getOrCreate } from '../base/collections'
import type { ParsedEntry, ParsedFile, ParsedRelease } from './file'

/** An index into `Packed.values`. */
type Place = number

/** An entry's lines, then the places of its other fields in the order that `packFile` writes them. */
type PackedEntry = readonly [line: number, endLine: number, ...fields: Place[]]

interface Packed extends Omit<ParsedFile, 'releases'> {
  readonly releases: readonly (Omit<ParsedRelease, 'entries'> & { readonly entries: PackedEntry[] })[]
  readonly values: readonly unknown[]
}

/**
 * A file as JSON text that holds each distinct value once. Changelogs repeat their sections, credits
 * and whole notes, so this shrinks both the text and the file that is unpacked from it.
 */
export function packFile(file: ParsedFile): string {
  const [values, placeOf] = pool<unknown>()
  const packEntry = (entry: ParsedEntry): PackedEntry => [
    entry.line,
    entry.endLine,
    placeOf(entry.digest),
    placeOf(entry.section),
    placeOf(entry.kind),
    placeOf(entry.prose),
    placeOf(entry.text),
    placeOf(entry.markdown),
    placeOf(entry.refs),
    placeOf(entry.authors),
    placeOf(entry.groups),
    placeOf(entry.actionRequired),
    placeOf(entry.advisory ?? null),
    placeOf(entry.titled ?? null),
  ]
  const releases = file.releases.map((release) => ({ ...release, entries: release.entries.map(packEntry) }))
  return JSON.stringify({ ...file, releases, values } satisfies Packed)
}

/** A list, and the function that gives a value's place in it, adding the value if it is new. */
function pool<T>(): [values: T[], placeOf: (value: T) => Place] {
  const values: T[] = []
  const textPlaces = new Map<string, Place>()
  const otherPlaces = new Map<string, Place>()
  const placeOf = (value: T): Place => {
    const add = (): Place => values.push(value) - 1
    return typeof value === 'string'
      ? getOrCreate(textPlaces, value, add)
      : getOrCreate(otherPlaces, JSON.stringify(value), add)
  }
  return [values, placeOf]
}

export function unpackFile(json: string): ParsedFile {
  const { values, releases, ...file } = JSON.parse(json) as Packed
  const valueAt = <T>(place: Place | undefined): T => values[place!] as T
  const unpackEntry = (packed: PackedEntry): ParsedEntry => ({
    line: packed[0],
    endLine: packed[1],
    digest: valueAt(packed[2]),
    section: valueAt(packed[3]),
    kind: valueAt(packed[4]),
    prose: valueAt(packed[5]),
    text: valueAt(packed[6]),
    markdown: valueAt(packed[7]),
    refs: valueAt(packed[8]),
    authors: valueAt(packed[9]),
    groups: valueAt(packed[10]),
    actionRequired: valueAt(packed[11]),
    advisory: valueAt(packed[12]) ?? undefined,
    titled: valueAt(packed[13]) ?? undefined,
  })
  return {
    ...file,
    releases: releases.map((release) => ({ ...release, entries: release.entries.map(unpackEntry) })),
  }
}
