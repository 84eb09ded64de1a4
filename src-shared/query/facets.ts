import { compareText, distinct } from '../base/collections'
import { branchOf } from '../lineage/branches'
import { labelOrder } from '../lineage/label-order'
import type { Catalog } from '../model/catalog'
import { authorsOf } from '../model/credits'
import { KIND_LABELS } from '../model/kind'
import type { Status } from '../model/triage'
import { versionLabel } from '../model/version'
import { looseSpelling } from '../names/history/find-name'
import { EVENT_LABELS } from '../names/name/name'
import type { Column } from './columns'
import { FLAG_NAMES, FLAGS, flagsOf } from './flags'
import { decidedLists, fixedLists, type Interned } from './interned'
import { eventsOfRows, namesOfRows } from './names'
import type { Row } from './rows'
import { isBound, versionTest } from './version-test'

export interface Facet {
  readonly label: string
  /** The values that terms are tested against. */
  readonly values: Column<Interned>
  /** The values that are counted, where they are coarser than `values`. */
  readonly buckets?: Column<Interned>
  /** For a facet with a fixed set of values: each with its label, in the order shown. */
  readonly choices?: ReadonlyMap<string, string>
  /** The order of the values shown. Without it or `choices`, the most frequent come first. */
  readonly order?: (catalog: Catalog) => (a: string, b: string) => number
  /** Makes a test of values from a term. By default a value must equal it, spelling apart. */
  readonly test?: (term: string, catalog: Catalog) => (value: string) => boolean
  /** Whether a term narrows the facet's other terms rather than adding to them. */
  readonly narrows?: (term: string) => boolean
  /** Set where the values are dear to find. They are not listed or prepared until a query names the facet. */
  readonly onDemand?: true
}

export const STATUS_LABELS: Readonly<Record<Status, string>> = {
  unreviewed: 'Unreviewed',
  keep: 'Keep',
  drop: 'Drop',
}

function ofEntries(valueOf: (entry: Row['lead']) => string): Column<Interned> {
  return fixedLists(({ entries, lead }) =>
    entries.length > 1 ? distinct(entries.map(valueOf)) : [valueOf(lead)],
  )
}

export function authorsOfRow({ change, entries, lead }: Row): readonly string[] {
  return entries.length > 1 ? authorsOf(change) : lead.authors
}

const DEFINITIONS = {
  status: {
    label: 'Status',
    values: decidedLists((_, decision) => [decision.status]),
    choices: new Map(Object.entries(STATUS_LABELS)),
  },
  project: {
    label: 'Project',
    values: ofEntries((entry) => entry.release.project),
    order: () => compareText,
  },
  version: {
    label: 'Version',
    values: ofEntries((entry) => versionLabel(entry.release.version)),
    buckets: ofEntries((entry) => branchOf(entry.release)),
    order: (catalog) => {
      const lowestFirst = labelOrder(catalog)
      return (a, b) => lowestFirst(b, a)
    },
    test: versionTest,
    narrows: isBound,
  },
  kind: {
    label: 'Kind',
    values: decidedLists((_, decision) => [decision.kind]),
    choices: new Map(Object.entries(KIND_LABELS)),
  },
  group: { label: 'Group', values: decidedLists((_, decision) => decision.groups) },
  is: {
    label: 'Marked',
    values: decidedLists((row, decision, set) => flagsOf(row.change, decision, set.clustering)),
    choices: new Map(FLAG_NAMES.map((name) => [name, FLAGS[name].label])),
  },
  author: { label: 'Author', values: fixedLists(authorsOfRow) },
  name: {
    label: 'Name',
    values: namesOfRows,
    test: (term) => {
      const wanted = spell(looseSpelling(term))
      return (value) => spell(looseSpelling(value)) === wanted
    },
    onDemand: true,
  },
  event: {
    label: 'Event',
    values: eventsOfRows,
    choices: new Map(Object.entries(EVENT_LABELS)),
    onDemand: true,
  },
} satisfies Record<string, Facet>

export type FacetName = keyof typeof DEFINITIONS

/** In the order shown. Each name is a field of the filter language. */
export const FACETS: Readonly<Record<FacetName, Facet>> = DEFINITIONS

export const FACET_NAMES = Object.keys(FACETS) as FacetName[]

/** The separators of `API Machinery`, `api_machinery` and `api-machinery`. */
const SEPARATORS = /[\s_-]+/g
/** The `@` of `@dev-one`, which a query may leave out. */
const LEADING_AT = /^@+/

/** A facet's value as a query spells it: `API Machinery` is `api-machinery`. */
export function spell(value: string): string {
  return value.toLowerCase().replace(LEADING_AT, '').replace(SEPARATORS, '-')
}

export function testOf(name: FacetName, term: string, catalog: Catalog): (value: string) => boolean {
  const wanted = spell(term)
  return FACETS[name].test?.(term, catalog) ?? ((value) => spell(value) === wanted)
}
