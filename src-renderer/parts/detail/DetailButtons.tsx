import type { Change } from '@shared/model/change'
import type { Review } from '@shared/model/review'
import { anchorOf, findEntry } from '@shared/triage/anchors'
import { decide } from '@shared/triage/decisions'
import { Check, MessageSquare, Pencil, ScanSearch, X } from 'lucide-react'
import { type MouseEvent, type ReactElement, useRef } from 'react'
import { runCommand } from '../../base/commands/commands'
import { Button } from '../../base/controls/Button'
import { notify } from '../../base/notices/notices'
import { commit } from '../../state/triage/triage-actions'
import { currentReview } from '../../state/workspace/workspace-store'
import { nameChanges } from '../decisions/change-actions'
import { editInDetail, showSimilar, useDetail } from './detail-store'

interface Shown {
  readonly review: Review
  readonly change: Change
}

const VERBS = { keep: 'Keep', drop: 'Drop', unreview: 'Unreview' }

/**
 * Pressing a button closes an open editor. If the edited note has left the list, the pane has moved to another
 * by the time the button is released, so the click acts on the note that was shown when the press began.
 */
export function DetailButtons({ review, change }: Shown): ReactElement {
  const { status } = review.decisionOf(change)
  const editedAtPress = useRef<Shown | null>(null)
  // A click that the keyboard makes has a `detail` of 0, and no press before it.
  const editedAt = (click: MouseEvent): Shown | null => (click.detail > 0 ? editedAtPress.current : null)

  const toggle = (chosen: 'keep' | 'drop') => (click: MouseEvent) => {
    const edited = editedAt(click)
    if (!edited) return runCommand(status === chosen ? 'unreview' : chosen)
    // The decision on a note that has left the files is kept as unmatched triage, as its wording is.
    const target = findAgain(edited) ?? edited
    const isSet = target.review.decisionOf(target.change).status === chosen
    commit(
      `${VERBS[isSet ? 'unreview' : chosen]} ${nameChanges([target.change], target.review)}`,
      decide(target.review, [target.change], { status: isSet ? null : chosen }),
    )
  }
  const open = (show: (change: Change) => void) => (click: MouseEvent) => {
    const edited = editedAt(click)
    const target = edited ? findAgain(edited)?.change : change
    if (target) show(target)
    else notify('That note has left the files.')
  }

  return (
    <div
      className="toolbar detail-actions"
      onPointerDown={() => (editedAtPress.current = useDetail.getState().editor)}
    >
      <Button icon={Check} keys="y" aria-pressed={status === 'keep'} onClick={toggle('keep')}>
        Keep
      </Button>
      <Button icon={X} keys="d" aria-pressed={status === 'drop'} onClick={toggle('drop')}>
        Drop
      </Button>
      <span className="grow" />
      <Button
        variant="quiet"
        icon={Pencil}
        label="Reword"
        keys="r"
        onClick={open((target) => editInDetail(target, 'wording'))}
      />
      <Button
        variant="quiet"
        icon={MessageSquare}
        label="Comment"
        keys="c"
        onClick={open((target) => editInDetail(target, 'comment'))}
      />
      <Button variant="quiet" icon={ScanSearch} label="Find similar" keys="f" onClick={open(showSimilar)} />
    </div>
  )
}

/** The same change in the files as they are now, if they still have it. */
function findAgain({ change }: Shown): Shown | null {
  const review = currentReview()
  const entry = findEntry(review.catalog, anchorOf(change.lead))
  return entry ? { review, change: review.clustering.changeOf(entry) } : null
}
