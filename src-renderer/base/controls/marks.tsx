import { type Kind, KIND_LABELS } from '@shared/model/kind'
import type { Decision } from '@shared/model/review'
import type { Status } from '@shared/model/triage'
import { STATUS_LABELS } from '@shared/query/facets'
import { CircleCheck, CircleDashed, CircleX } from 'lucide-react'
import type { ReactElement } from 'react'
import { Icon } from './Icon'

const STATUS_ICONS = {
  unreviewed: { icon: CircleDashed, tone: 'muted' },
  keep: { icon: CircleCheck, tone: 'good' },
  drop: { icon: CircleX, tone: 'bad' },
}

export function StatusIcon({ status }: { readonly status: Status }): ReactElement {
  const { icon, tone } = STATUS_ICONS[status]
  return <Icon of={icon} className={tone} role="img" aria-label={STATUS_LABELS[status]} />
}

export function kindColor(kind: Kind): string {
  return `var(--kind-${kind})`
}

export function KindDot({ kind }: { readonly kind: Kind }): ReactElement {
  return <span className="kind-dot" style={{ background: kindColor(kind) }} />
}

export function KindLabel({ kind }: { readonly kind: Kind }): ReactElement {
  return (
    <span className="kind">
      <KindDot kind={kind} />
      {KIND_LABELS[kind]}
    </span>
  )
}

/** What a reader of a list should know of a change before opening it. */
export function DecisionBadges({ decision }: { readonly decision: Decision }): ReactElement {
  return (
    <>
      {decision.conflicts.length > 0 && <span className="badge bad">Conflict</span>}
      {decision.reviewedText !== null && <span className="badge warning">Changed since review</span>}
      {decision.actionRequired && <span className="badge warning">Action required</span>}
      {decision.wording !== null && <span className="badge accent">Reworded</span>}
      {decision.comment !== null && <span className="badge">Comment</span>}
    </>
  )
}
