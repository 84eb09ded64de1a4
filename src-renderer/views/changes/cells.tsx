import { distinct } from '@shared/base/collections'
import { refLabel, refsOf } from '@shared/model/credits'
import type { Decision } from '@shared/model/review'
import { versionLabel } from '@shared/model/version'
import type { Line } from '@shared/query/listing'
import { ChevronDown, ChevronRight, CornerDownRight, SquareCheck } from 'lucide-react'
import type { ReactElement } from 'react'
import { Highlighted } from '../../base/controls/Highlighted'
import { Icon } from '../../base/controls/Icon'
import { listedText } from '../../base/controls/listed-text'
import { DecisionBadges, StatusIcon } from '../../base/controls/marks'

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
}

interface CellProps {
  readonly line: ShownLine
}

/** More than two lines can hold at any width. */
const SHOWN_LENGTH = 500
/** A match further in than this may be past the second line, so the note is shown from just before it. */
const LATE_MATCH = 90
const CONTEXT_LENGTH = 30

function excerpt(text: string, pattern: RegExp | null): string {
  const match = pattern ? text.search(pattern) : -1
  if (match < LATE_MATCH) return text.slice(0, SHOWN_LENGTH)
  const start = Math.min(match, text.indexOf(' ', match - CONTEXT_LENGTH) + 1 || match)
  return `${text.slice(0, CONTEXT_LENGTH).trimEnd()}… ${text.slice(start, start + SHOWN_LENGTH)}`
}

export function StatusCell({ line: { decision, selected, nested } }: CellProps): ReactElement | null {
  if (nested) return null
  return selected ? (
    <SquareCheck className="accent" role="img" aria-label="Selected" />
  ) : (
    <StatusIcon status={decision.status} />
  )
}

export function NoteCell({
  line: { row, decision, whole, nested, expanded, pattern },
}: CellProps): ReactElement {
  const listed = listedText(row.lead, whole ? decision : undefined)
  // What was searched for may stand below an advisory's title.
  const text = pattern && listed.search(pattern) < 0 ? (whole ? decision : row.lead).text : listed
  return (
    <>
      {whole && row.entries.length > 1 && (
        <button
          type="button"
          className="expander"
          tabIndex={-1}
          aria-expanded={expanded}
          aria-label={`${row.entries.length} entries`}
        >
          <Icon of={expanded ? ChevronDown : ChevronRight} />
        </button>
      )}
      {nested && <CornerDownRight className="muted" />}
      <span className="clamped note-text">
        {!nested && <DecisionBadges decision={decision} />}
        <Highlighted text={excerpt(text, pattern)} pattern={pattern} />
      </span>
    </>
  )
}

/** The first two values, one a line, and how many more there are. */
export function ListCell({ values }: { readonly values: readonly string[] }): ReactElement {
  return (
    <div className="list-cell truncate" title={values.slice(0, 50).join(', ')}>
      {values.length <= 2 ? (
        values.join('\n')
      ) : (
        <>
          {values[0]}{' '}
          <span className="row">
            <span className="truncate">{values[1]}</span>
            <span className="badge">+{values.length - 2}</span>
          </span>
        </>
      )}
    </div>
  )
}

/** Newest first, and stable releases before pre-releases, since only two are shown. */
export function versionsOf({ row }: ShownLine): string[] {
  const releases = row.entries.map((entry) => entry.release).reverse()
  const stable = releases.filter((release) => !release.prerelease)
  return distinct([...stable, ...releases].map((release) => versionLabel(release.version)))
}

export function ReferencesCell({ line: { row, whole } }: CellProps): ReactElement {
  const refs = whole ? refsOf(row.change) : row.lead.refs
  const labels = refs.map(refLabel)
  // An advisory's id is wider than the column, and its end tells it from others.
  const mayWrap = refs.length === 1 && refs[0]!.type === 'advisory'
  return mayWrap ? (
    <div className="clamped" title={labels[0]}>
      {labels}
    </div>
  ) : (
    <ListCell values={labels} />
  )
}
