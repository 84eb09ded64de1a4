import { KINDS } from '../../model/kind'
import type { Review } from '../../model/review'
import { kindOfEntry } from '../../triage/decisions'
import type { Trail } from '../tracing/trail'
import { kindOfWork } from './kind-of-work'
import type { MatrixRow } from './matrix'

export type Wording = Pick<MatrixRow, 'change' | 'text' | 'kind'>

/** Of several notes on one change or one piece of work, a fix speaks for it. */
const LEADING_KINDS = ['security', 'fix'] as const
const KIND_ORDER = [...LEADING_KINDS, ...KINDS]

/** What a row says: the words and kind of its gravest note, else those of its work. */
export function wordingOf({ decisionOf }: Review, { changes, original }: Trail): Wording {
  const worded = changes.map((change): Wording => {
    const decision = decisionOf(change)
    const kinds = change.entries.map((entry) => kindOfEntry(entry, decision))
    return {
      change,
      text: decision.text,
      kind: LEADING_KINDS.find((kind) => kinds.includes(kind)) ?? decision.kind,
    }
  })
  const [lead] = worded.sort((a, b) => KIND_ORDER.indexOf(a.kind) - KIND_ORDER.indexOf(b.kind))
  return {
    change: lead?.change ?? null,
    text: lead?.text ?? original!.subject,
    kind: original && (lead?.kind ?? 'other') === 'other' ? kindOfWork(original) : lead!.kind,
  }
}
