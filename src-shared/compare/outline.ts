import { groupBy } from '../base/collections'
import type { Entry } from '../model/catalog'
import type { Change } from '../model/change'
import { KIND_LABELS, KINDS } from '../model/kind'
import type { Review } from '../model/review'
import { EVENT_LABELS, EVENT_TYPES } from '../names/name/name'
import type { NameUses, UseSearch } from '../names/uses/uses'
import { kindOfEntry } from '../triage/decisions'
import type { AlignedChange } from './alignment'
import type { DependencyChange } from './dependencies'
import { filterGuide } from './filter-guide'
import { linesIn, type Part } from './guide'
import { entryOfMention, type GuideLine, type GuideMention } from './guide-lines'
import type { NameChange } from './names'

interface RowBase {
  /** Unique in its list, and the same after the files change. */
  readonly key: string
  /** From 1. A row belongs to the nearest one above it that has a lower level. */
  readonly level: number
  /** Undefined for a row with nothing under it. */
  readonly expanded?: boolean
  /** What triage acts on at this row. */
  readonly change?: Change
}

export type HeadingRow = RowBase & {
  readonly type: 'heading'
  readonly title: string
  readonly total: number
  readonly hint?: string
  /** True when a line under it carries a warning. */
  readonly warning?: boolean
}

/** One row of a comparison as the window lists it. */
export type ComparisonRow =
  | HeadingRow
  | (RowBase & { readonly type: 'line'; readonly change: Change; readonly line: GuideLine })
  | (RowBase & GuideMention & { readonly type: 'folded' })
  | (RowBase & { readonly type: 'dependency'; readonly dependency: DependencyChange })
  | (RowBase & { readonly type: 'pair'; readonly change: Change; readonly pair: AlignedChange })
  | (RowBase & {
      readonly type: 'name'
      readonly change: Change
      readonly name: NameChange
      readonly uses?: NameUses
    })

/** The entry that a row reads as, where it is not simply its change's lead. */
export function entryOfRow(row: ComparisonRow): Entry | undefined {
  if (row.type === 'pair') return row.pair.right ?? row.pair.left ?? undefined
  return row.type === 'line'
    ? entryOfMention(row.line)
    : row.type === 'folded'
      ? entryOfMention(row)
      : undefined
}

/** The rows that the user has opened or closed, by key. */
type Toggled = ReadonlyMap<string, boolean>
type Shows = (change: Change) => boolean

/** Parts that announce nothing start closed. */
const CLOSED_AT_FIRST: ReadonlySet<string> = new Set(['cancelled', 'placeholders', 'mentioned'])

export function guideRows(
  parts: readonly Part[],
  dependencies: readonly DependencyChange[],
  shows: Shows,
  toggled: Toggled,
): ComparisonRow[] {
  const partRows = filterGuide(parts, shows).flatMap((part) => {
    const { id, title, hint, sections } = part
    const all = linesIn(part)
    const warning = all.some((line) => line.warning)
    return under({ key: id, level: 1, title, hint, total: all.length, warning }, toggled, () =>
      sections.flatMap(({ title, lines }) => {
        const rows = (level: number): ComparisonRow[] =>
          lines.flatMap((line) => lineRows(line, level, shows, toggled))
        if (title === null) return rows(2)
        return under({ key: `${id} ${title}`, level: 2, title, total: lines.length }, toggled, () => rows(3))
      }),
    )
  })
  const dependencyRows = under(
    { key: 'dependencies', level: 1, title: 'Dependencies', total: dependencies.length },
    toggled,
    () =>
      dependencies.map((dependency) => ({
        type: 'dependency',
        key: `dependency ${dependency.name}`,
        level: 2,
        dependency,
      })),
  )
  return partRows.concat(dependencyRows)
}

/** Pairs under their kinds. */
export function pairRows(review: Review, pairs: readonly AlignedChange[], toggled: Toggled): ComparisonRow[] {
  const byKind = groupBy(pairs, ({ change, left, right }) =>
    kindOfEntry((right ?? left)!, review.decisionOf(change)),
  )
  return KINDS.flatMap((kind) => {
    const own = byKind.get(kind) ?? []
    return under(
      { key: `kind ${kind}`, level: 1, title: KIND_LABELS[kind], total: own.length },
      toggled,
      () => own.map((pair) => ({ type: 'pair', key: pair.change.id, level: 2, change: pair.change, pair })),
    )
  })
}

/** Names under what the upgrade does to them, after those that are in use. Each row stands for the change that decides. */
export function nameRows(
  names: readonly NameChange[],
  search: UseSearch | null,
  toggled: Toggled,
): ComparisonRow[] {
  const parts = groupBy(names, ({ name, net }) => (search?.byName.has(name) ? 'uses' : net.event))
  return (['uses', ...EVENT_TYPES] as const).flatMap((key) => {
    const own = parts.get(key) ?? []
    const title = key === 'uses' ? 'In your files' : EVENT_LABELS[key]
    const warning = own.some(({ net }) => net.event === 'removed')
    return under({ key, level: 1, title, total: own.length, warning }, toggled, () =>
      own.map((name) => ({
        type: 'name',
        key: `name ${name.name}`,
        level: 2,
        change: name.net.change,
        name,
        uses: search?.byName.get(name.name),
      })),
    )
  })
}

/** A heading and, while it is open, its rows. A heading over nothing is left out. */
function under(
  heading: Omit<HeadingRow, 'type'>,
  toggled: Toggled,
  rows: () => ComparisonRow[],
): ComparisonRow[] {
  if (heading.total === 0) return []
  const expanded = toggled.get(heading.key) ?? !CLOSED_AT_FIRST.has(heading.key)
  return [{ ...heading, type: 'heading', expanded }, ...(expanded ? rows() : [])]
}

function lineRows(line: GuideLine, level: number, shows: Shows, toggled: Toggled): ComparisonRow[] {
  const { change, folded } = line
  if (folded.length === 0) return [{ type: 'line', key: change.id, level, change, line }]
  // A line that is listed only for what it folds must show that.
  const expanded = toggled.get(change.id) ?? !shows(change)
  return [
    { type: 'line', key: change.id, level, change, line, expanded },
    ...(expanded ? folded : []).map((each): ComparisonRow => ({
      type: 'folded',
      key: each.change.id,
      level: level + 1,
      ...each,
    })),
  ]
}
