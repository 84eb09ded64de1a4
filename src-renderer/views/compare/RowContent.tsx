import { formatNumber } from '@shared/base/count'
import { describeVersions } from '@shared/compare/dependencies'
import type { GuideLine } from '@shared/compare/guide-lines'
import { type ComparisonRow, entryOfRow } from '@shared/compare/outline'
import { advisoryFacts } from '@shared/compare/remarks'
import type { Decision } from '@shared/model/review'
import { ChevronDown, ChevronRight, CornerDownRight, SquareCheck } from 'lucide-react'
import { memo, type ReactElement } from 'react'
import { Highlighted } from '../../base/controls/Highlighted'
import { listedText } from '../../base/controls/listed-text'
import { DecisionBadges, StatusIcon } from '../../base/controls/marks'
import { DIFFERENCE_LABELS } from './Differences'
import { NameContent, Touches } from './NameContent'
import { PairCell, SHOWN_LENGTH } from './PairCell'
import { ReleaseCredit } from './ReleaseCredit'

interface RowContentProps {
  readonly row: ComparisonRow
  /** Of the row's change, where it has one. */
  readonly decision: Decision | undefined
  readonly selected: boolean
  readonly pattern: RegExp | null
}

export const RowContent = memo(function RowContent({
  row,
  decision,
  selected,
  pattern,
}: RowContentProps): ReactElement {
  if (row.type === 'heading') {
    return (
      <>
        <Chevron open={row.expanded} />
        <p>
          <b>{row.title}</b> <span className="badge numeric">{formatNumber(row.total)}</span>
          {row.hint && row.expanded && <span className="hint muted small"> {row.hint}</span>}
        </p>
      </>
    )
  }
  if (row.type === 'dependency') {
    return (
      <>
        <code className="truncate">
          <Highlighted text={row.dependency.name} pattern={pattern} />
        </code>{' '}
        <span className="muted numeric">{describeVersions(row.dependency)}</span>
      </>
    )
  }
  const status = (
    <span className="status">
      {selected ? (
        <SquareCheck className="accent" role="img" aria-label="Selected" />
      ) : (
        <StatusIcon status={decision!.status} />
      )}
    </span>
  )
  if (row.type === 'name') {
    return (
      <>
        {status}
        <NameContent name={row.name} uses={row.uses} pattern={pattern} />
      </>
    )
  }
  if (row.type === 'pair') {
    return (
      <>
        {status}
        <span className="visually-hidden">{DIFFERENCE_LABELS[row.pair.difference]}: </span>
        <PairCell pair={row.pair} side="left" decision={decision!} pattern={pattern} />
        <PairCell pair={row.pair} side="right" decision={decision!} pattern={pattern} />
      </>
    )
  }
  return (
    <>
      {status}
      {row.type === 'folded' && <CornerDownRight className="muted" />}
      <div className="grow">
        <p className={decision!.actionRequired ? 'clamped note-text urgent' : 'clamped note-text'}>
          <DecisionBadges decision={decision!} />
          <Highlighted
            text={listedText(entryOfRow(row)!, decision).slice(0, SHOWN_LENGTH)}
            pattern={pattern}
          />
        </p>
        {row.type === 'line' && <LineFacts line={row.line} open={row.expanded} />}
      </div>
      <ReleaseCredit change={row.change} release={row.type === 'line' ? row.line.release : row.release} />
    </>
  )
})

function Chevron({ open }: { readonly open: boolean | undefined }): ReactElement {
  return open ? <ChevronDown /> : <ChevronRight />
}

function LineFacts({
  line,
  open,
}: {
  readonly line: GuideLine
  readonly open: boolean | undefined
}): ReactElement {
  const { folded, remark, warning, advisory, touches } = line
  return (
    <div className="line-facts">
      {remark && <span className={warning ? 'badge bad' : 'badge accent'}>{remark}</span>}
      {folded.length > 0 && (
        <span className="badge fold">
          <Chevron open={open} /> {formatNumber(folded.length)} folded
        </span>
      )}
      {touches && <Touches touches={touches} />}
      {advisory && (
        <dl className="small">
          {advisoryFacts(advisory).map(([label, value]) => (
            <div key={label}>
              <dt className="muted">{label}</dt> <dd>{value}</dd>
            </div>
          ))}
        </dl>
      )}
    </div>
  )
}
