import { titledText } from '@shared/markup/plain-text'
import { refLabel, refsOf } from '@shared/model/credits'
import type { Decision } from '@shared/model/review'
import type { Line } from '@shared/query/listing'
import { leadFirst } from '@shared/query/rows'
import type { SortKey } from '@shared/query/sort'
import { kindOfEntry } from '@shared/triage/decisions'
import { ChevronDown, ChevronRight, CornerDownRight, SquareCheck } from 'lucide-react'
import type { ReactElement } from 'react'
import { Highlighted } from '../../base/controls/Highlighted'
import { Icon } from '../../base/controls/Icon'
import { listedText } from '../../base/controls/listed-text'
import { LongName } from '../../base/controls/LongName'
import { DecisionBadges, KindLabel, StatusIcon } from '../../base/controls/marks'
import { LISTS } from './lists'

/** All that a row shows. A row renders again only when one of these changes. */
export interface ShownLine extends Line {
  readonly index: number
  readonly decision: Decision
  /** Whether it stands for its whole change rather than for one entry. */
  readonly whole: boolean
  readonly current: boolean
  readonly selected: boolean
  readonly expanded: boolean
  readonly pattern: RegExp | null
  /** How much of a note is worth laying out. */
  readonly noteLength: number
}

interface CellProps {
  readonly line: ShownLine
}

/** What each column shows of a line. */
export const CELLS: Readonly<Record<SortKey, (line: ShownLine) => ReactElement>> = {
  status: (line) => <StatusCell line={line} />,
  note: (line) => <NoteCell line={line} />,
  kind: ({ row, nested, decision }) => (
    <KindLabel kind={nested ? row.lead.kind : kindOfEntry(row.lead, decision)} />
  ),
  project: (line) => <ProjectsCell names={LISTS.project(line)} />,
  versions: (line) => <ListCell values={LISTS.versions(line)} />,
  date: ({ row }) => (
    <span className="numeric">{leadFirst(row).find(({ release }) => release.date)?.release.date}</span>
  ),
  groups: (line) => <ListCell values={LISTS.groups(line, line.decision)} />,
  authors: (line) => <ListCell values={LISTS.authors(line)} />,
  references: (line) => <ReferencesCell line={line} />,
}

/** A match further in than this may be past the second line, so the note is shown from just before it. */
const LATE_MATCH = 90
const CONTEXT_LENGTH = 30

function excerpt(text: string, pattern: RegExp | null, length: number): string {
  const from = (start: number): string =>
    text.length > start + length ? `${text.slice(start, start + length)}…` : text.slice(start)
  const match = pattern ? text.search(pattern) : -1
  if (match < LATE_MATCH) return from(0)
  const start = Math.min(match, text.indexOf(' ', match - CONTEXT_LENGTH) + 1 || match)
  return `${text.slice(0, CONTEXT_LENGTH).trimEnd()}… ${from(start)}`
}

function StatusCell({ line: { decision, selected, nested } }: CellProps): ReactElement | null {
  if (nested) return null
  return selected ? (
    <SquareCheck className="accent" role="img" aria-label="Selected" />
  ) : (
    <StatusIcon status={decision.status} />
  )
}

function NoteCell({
  line: { row, decision, whole, nested, expanded, pattern, noteLength },
}: CellProps): ReactElement {
  const listed = listedText(row.lead, whole ? decision : undefined)
  // What was searched for may stand below an advisory's title.
  const text =
    pattern && listed.search(pattern) < 0
      ? whole && decision.wording !== null
        ? titledText(decision.wording, decision.text)
        : titledText(row.lead.markdown, row.lead.text)
      : listed
  return (
    <>
      {whole && row.change.entries.length > 1 && (
        <button
          type="button"
          className="expander"
          tabIndex={-1}
          aria-expanded={expanded}
          aria-label={`${row.change.entries.length} entries`}
        >
          <Icon of={expanded ? ChevronDown : ChevronRight} />
        </button>
      )}
      {nested && <CornerDownRight className="muted" />}
      <span className="clamped note-text">
        {!nested && <DecisionBadges decision={decision} />}
        <Highlighted text={excerpt(text, pattern, noteLength)} pattern={pattern} />
      </span>
    </>
  )
}

const MOST_IN_TOOLTIP = 50

/** The first two values, one a line, and how many more there are. */
function ListCell({ values }: { readonly values: readonly string[] }): ReactElement {
  return (
    <div className="list-cell truncate" title={values.slice(0, MOST_IN_TOOLTIP).join(', ')}>
      {values.length <= 2 ? (
        values.join('\n')
      ) : (
        <>
          {values[0]}{' '}
          <span className="row">
            <span className="truncate">{values[1]}</span>
            <More hidden={values.length - 2} />
          </span>
        </>
      )}
    </div>
  )
}

function ProjectsCell({ names }: { readonly names: readonly string[] }): ReactElement {
  const [first = '', second] = names
  return (
    <div className="list-cell truncate">
      <LongName name={first} />
      {second && (
        <span className="row">
          <LongName name={second} />
          {names.length > 2 && <More hidden={names.length - 2} />}
        </span>
      )}
    </div>
  )
}

/** The table handles its click. */
function More({ hidden }: { readonly hidden: number }): ReactElement {
  return (
    <button type="button" className="badge" tabIndex={-1} title="Show them all (V)">
      +{hidden}
    </button>
  )
}

function ReferencesCell({ line: { row } }: CellProps): ReactElement {
  const refs = refsOf(row)
  const labels = refs.map(refLabel)
  const advisory = refs.find(({ type }) => type === 'advisory')
  if (!advisory) return <ListCell values={labels} />
  // An advisory's id is wider than the column, and its end tells it from others, so it takes both lines.
  return (
    <div className="list-cell clamped" title={labels.slice(0, MOST_IN_TOOLTIP).join(', ')}>
      {advisory.id} {refs.length > 1 && <More hidden={refs.length - 1} />}
    </div>
  )
}
