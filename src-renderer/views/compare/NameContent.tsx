import type { Touch } from '@shared/compare/guide-lines'
import type { NameChange } from '@shared/compare/names'
import { labelOf } from '@shared/compare/remarks'
import { describeUses } from '@shared/compare/uses'
import { NAME_TYPE_LABELS } from '@shared/names/name/name'
import type { NameUses } from '@shared/names/uses/uses'
import type { ReactElement } from 'react'
import { Highlighted } from '../../base/controls/Highlighted'
import { EffectBadge } from '../../parts/detail/EffectBadge'

/** A row has room for this many names, and this many places for each. The detail pane has the rest. */
const MOST_NAMES = 4
const MOST_PLACES = 3

interface NameContentProps {
  readonly name: NameChange
  readonly uses: NameUses | undefined
  readonly pattern: RegExp | null
}

/** A name, and where the upgrade leaves it. */
export function NameContent({ name: { name, type, net }, uses, pattern }: NameContentProps): ReactElement {
  return (
    <>
      <div className="grow touch">
        <code>
          <Highlighted text={name} pattern={pattern} />
        </code>{' '}
        <span className="muted small">{NAME_TYPE_LABELS[type]}</span> <EffectBadge effect={net} />
        {uses && <p className="small">Used in {describeUses(uses, MOST_PLACES)}</p>}
      </div>
      <span className="muted small numeric">{labelOf(net.release)}</span>
    </>
  )
}

/** The names in use that a change touches, each with its places. `whole` leaves none out. */
export function Touches({
  touches,
  whole,
}: {
  readonly touches: readonly Touch[]
  readonly whole?: boolean
}): ReactElement {
  const shown = whole ? touches : touches.slice(0, MOST_NAMES)
  return (
    <div className="touches small">
      {shown.map((touch, index) => (
        <p key={index} className="touch">
          <code>{touch.name}</code> <EffectBadge effect={touch.step} />{' '}
          {describeUses(touch, whole ? Infinity : MOST_PLACES)}
        </p>
      ))}
      {shown.length < touches.length && <p className="muted">And {touches.length - shown.length} more</p>}
    </div>
  )
}
