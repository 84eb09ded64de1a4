import { compareText } from '../base/collections'
import { branchOf } from '../lineage/branches'
import { labelOrder } from '../lineage/label-order'
import type { Catalog, Entry } from '../model/catalog'
import { KIND_LABELS } from '../model/kind'
import type { Review } from '../model/review'
import type { Status } from '../model/triage'
import { versionLabel } from '../model/version'
import { looseSpelling } from '../names/history/find-name'
import { EVENT_LABELS } from '../names/name/name'
import { groupsOfEntries, kindOfEntry } from '../triage/decisions'
import type { Column } from './columns'
import { dateTest, mistakeInDate } from './date-test'
import { FLAG_NAMES, FLAGS, flagsOf } from './flags'
import { decidedLists, fixedLists, type Interned } from './interned'
import { eventsOfRows, namesOfRows } from './names'
import { rowSetOf, type Unit } from './rows'
import { isBound, mistakeInVersion, versionTest } from './version-test'

export interface Facet {
  readonly label: string
  /** What it speaks of. All the terms about an entry must hold for one and the same entry. */
  readonly about: Unit
  /** The values that terms are tested against, for the rows of that unit. */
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
  /** What is wrong with a term's value, if anything. */
  readonly mistakeIn?: (term: string) => string | undefined
  /** Set where a value goes into a query as it stands, and not in the spelling of `spell`. */
  readonly verbatim?: true
  /** Set where the values are not listed, nor prepared until a query names the facet. */
  readonly onDemand?: true
}

export const STATUS_LABELS: Readonly<Record<Status, string>> = {
  unreviewed: 'Unreviewed',
  keep: 'Keep',
  drop: 'Drop',
}

function ofEntries(valueOf: (entry: Entry) => string | null | undefined): Column<Interned> {
  return fixedLists(({ lead }) => {
    const value = valueOf(lead)
    return value ? [value] : []
  })
}

const dates = ofEntries((entry) => entry.release.date)
const years = ofEntries((entry) => entry.release.date?.slice(0, 'YYYY'.length))

function dateBound(label: string, bound: 'since' | 'until'): Facet {
  return {
    label,
    about: 'entry',
    values: dates,
    buckets: years,
    order: () => (a, b) => compareText(b, a),
    test: (term) => dateTest(bound, term),
    narrows: () => true,
    mistakeIn: mistakeInDate,
    onDemand: true,
  }
}

/** The slashes of `packages/core` and `packages\core`. */
const SLASHES = /[\\/]/

/** `Packages\core/` and `./packages/core` both give `/packages/core/`, so that only whole parts of a path match. */
function pathKey(path: string): string {
  const parts = path.toLowerCase().split(SLASHES)
  return `/${parts.filter((part) => part !== '' && part !== '.').join('/')}/`
}

const DEFINITIONS = {
  status: {
    label: 'Status',
    about: 'change',
    values: decidedLists((_, decision) => [decision.status]),
    choices: new Map(Object.entries(STATUS_LABELS)),
  },
  project: {
    label: 'Project',
    about: 'entry',
    values: ofEntries((entry) => entry.release.project),
    order: () => compareText,
  },
  version: {
    label: 'Version',
    about: 'entry',
    values: ofEntries((entry) => versionLabel(entry.release.version)),
    buckets: ofEntries((entry) => branchOf(entry.release)),
    order: (catalog) => {
      const lowestFirst = labelOrder(catalog)
      return (a, b) => lowestFirst(b, a)
    },
    test: versionTest,
    narrows: isBound,
    mistakeIn: mistakeInVersion,
    verbatim: true,
  },
  kind: {
    label: 'Kind',
    about: 'entry',
    values: decidedLists(({ lead }, decision) => [kindOfEntry(lead, decision)]),
    choices: new Map(Object.entries(KIND_LABELS)),
  },
  group: {
    label: 'Group',
    about: 'entry',
    values: decidedLists(({ entries }, decision) => groupsOfEntries(entries, decision)),
  },
  is: {
    label: 'Marked',
    about: 'change',
    values: decidedLists((row, decision, set) => flagsOf(row.change, decision, set.clustering)),
    choices: new Map(FLAG_NAMES.map((name) => [name, FLAGS[name].label])),
  },
  author: { label: 'Author', about: 'entry', values: fixedLists(({ lead }) => lead.authors) },
  file: {
    label: 'File',
    about: 'entry',
    values: ofEntries((entry) => entry.file),
    test: (term) => {
      const wanted = pathKey(term)
      return (path) => pathKey(path).includes(wanted)
    },
    verbatim: true,
    onDemand: true,
  },
  since: dateBound('Released on or after', 'since'),
  until: dateBound('Released on or before', 'until'),
  name: {
    label: 'Name',
    about: 'change',
    values: namesOfRows,
    test: (term) => {
      const wanted = spell(looseSpelling(term))
      return (value) => spell(looseSpelling(value)) === wanted
    },
    verbatim: true,
    onDemand: true,
  },
  event: {
    label: 'Event',
    about: 'change',
    values: eventsOfRows,
    choices: new Map(Object.entries(EVENT_LABELS)),
    onDemand: true,
  },
} satisfies Record<string, Facet>

export type FacetName = keyof typeof DEFINITIONS

/** In the order shown. Each name is a field of the filter language. */
export const FACETS: Readonly<Record<FacetName, Facet>> = DEFINITIONS

export const FACET_NAMES = Object.keys(FACETS) as FacetName[]

/** A facet's values, or with `coarse` those that are counted, for each row of the unit that it is about. */
export function valuesOfFacet(review: Review, name: FacetName, coarse = false): Interned {
  const { about, values, buckets = values } = FACETS[name]
  return (coarse ? buckets : values)(rowSetOf(review, about), review)
}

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
