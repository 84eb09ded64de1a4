import { entryOfMention, type GuideMention } from '@shared/compare/guide-lines'
import { labelOf } from '@shared/compare/remarks'
import { refLabel } from '@shared/model/credits'
import type { ReactElement } from 'react'

/** A release, and the reference that it credits the change to: a backport has its own. */
export function ReleaseCredit({ change, release }: GuideMention): ReactElement {
  const credit = entryOfMention({ change, release }).refs.find((ref) => ref.credited)
  return (
    <span className="source muted small numeric">
      <span>{labelOf(release)}</span> {credit && <span>{refLabel(credit)}</span>}
    </span>
  )
}
