import type { AlignedChange } from '@shared/compare/alignment'
import type { Decision } from '@shared/model/review'
import type { ReactElement } from 'react'
import { Highlighted } from '../../base/controls/Highlighted'
import { DecisionBadges } from '../../base/controls/marks'
import { WordDiff } from '../../base/controls/WordDiff'
import { ReleaseCredit } from './ReleaseCredit'

/** More than a row's lines can hold at any width. The detail pane has the rest. */
export const SHOWN_LENGTH = 1500

interface PairCellProps {
  readonly pair: AlignedChange
  readonly side: 'left' | 'right'
  readonly decision: Decision
  readonly pattern: RegExp | null
}

/** One side as its file words it, since that is what is compared. */
export function PairCell({ pair, side, decision, pattern }: PairCellProps): ReactElement {
  const { change, counterpart, left, right, difference } = pair
  const entry = pair[side]
  if (!entry) return <div className="cell gap" />
  return (
    <div className="cell" data-difference={difference}>
      <p className={difference === 'reworded' ? 'note-text' : 'note-text clamped'}>
        {left && right && difference === 'reworded' ? (
          <WordDiff before={left.text} after={right.text} side={side === 'left' ? 'before' : 'after'} />
        ) : (
          <Highlighted text={entry.text.slice(0, SHOWN_LENGTH)} pattern={pattern} />
        )}
      </p>
      <div className="row wrap">
        <ReleaseCredit
          change={counterpart?.entries.includes(entry) ? counterpart : change}
          release={entry.release}
        />
        {(side === 'right' || !right) && <DecisionBadges decision={decision} />}
      </div>
    </div>
  )
}
