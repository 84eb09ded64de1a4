import { getOrCreate } from './collections'
import type { ParsedEntry, ParsedFile, ParsedRelease, Ref } from './file'

/** A place in `Packed.values` or, for an entry's references, in `Packed.refLists`. */
type Place = number

/** An entry's lines, then the places of its other fields. */
type PackedEntry = readonly [line: number, endLine: number, ...fields: Place[]]

type PackedRef = readonly [type: Place, id: string, url: string | null, credited: boolean]

interface Packed extends Omit<ParsedFile, 'releases'> {
  readonly releases: readonly (Omit<ParsedRelease, 'entries'> & { readonly entries: PackedEntry[] })[]
  readonly values: readonly unknown[]
  readonly refLists: readonly (readonly PackedRef[])[]
}

/** `JSON.parse` enters any string of up to ten characters in V8's string table, which each full collection walks. */
const ID_PADDING = 'reference: '

/**
 * A file as JSON text that holds each distinct value once. Changelogs repeat their sections, credits
 * and whole notes, so this shrinks both the text and the file that is unpacked from it.
 */
export function packFile(file: ParsedFile): string {
  const [values, placeOf] = pool<unknown>()
  const [refLists, placeOfRefs] = pool<PackedRef[]>()
  const packRef = ({ type, id, url, credited }: Ref): PackedRef => [
    placeOf(type),
    ID_PADDING + id,
    url,
    credited,
  ]
  const packEntry = (entry: ParsedEntry): PackedEntry => [
    entry.line,
    entry.endLine,
    placeOf(entry.digest),
    placeOf(entry.section),
    placeOf(entry.kind),
    placeOf(entry.prose),
    placeOf(entry.text),
    placeOf(entry.markdown),
    placeOfRefs(entry.refs.map(packRef)),
    placeOf(entry.authors),
    placeOf(entry.groups),
    placeOf(entry.actionRequired),
    placeOf(entry.advisory ?? null),
  ]
  const releases = file.releases.map((release) => ({ ...release, entries: release.entries.map(packEntry) }))
  return JSON.stringify({ ...file, releases, values, refLists } satisfies Packed).replace(
    NOT_ASCII,
    escapeUnit,
  )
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

/** One such character makes V8 keep the whole text at two bytes a character, in every copy on its way. */
const NOT_ASCII = /[\x80-\uffff]/g

function escapeUnit(unit: string): string {
  return `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`
}

export function unpackFile(json: string): ParsedFile {
  const { values, refLists, releases, ...file } = JSON.parse(json) as Packed
  const valueAt = <T>(place: Place | undefined): T => values[place!] as T
  const unpackRef = (packed: PackedRef): Ref => ({
    type: valueAt(packed[0]),
    id: packed[1].slice(ID_PADDING.length),
    url: packed[2],
    credited: packed[3],
  })
  const refs = refLists.map((list) => list.map(unpackRef))
  const unpackEntry = (packed: PackedEntry): ParsedEntry => ({
    line: packed[0],
    endLine: packed[1],
    digest: valueAt(packed[2]),
    section: valueAt(packed[3]),
    kind: valueAt(packed[4]),
    prose: valueAt(packed[5]),
    text: valueAt(packed[6]),
    markdown: valueAt(packed[7]),
    refs: refs[packed[8]!]!,
    authors: valueAt(packed[9]),
    groups: valueAt(packed[10]),
    actionRequired: valueAt(packed[11]),
    advisory: valueAt(packed[12]) ?? undefined,
  })
  return {
    ...file,
    releases: releases.map((release) => ({ ...release, entries: release.entries.map(unpackEntry) })),
  }
}
