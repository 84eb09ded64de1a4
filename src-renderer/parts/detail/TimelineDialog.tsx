import { count } from '@shared/base/count'
import type { Review } from '@shared/model/review'
import { versionLabel } from '@shared/model/version'
import { allTimelinesInSteps } from '@shared/names/history/build-timelines'
import type { Timeline } from '@shared/names/history/timeline'
import { NAME_TYPE_LABELS } from '@shared/names/name/name'
import { textOf } from '@shared/triage/decisions'
import { type ReactElement, useMemo } from 'react'
import { Dialog } from '../../base/controls/Dialog'
import { useShowMore } from '../../base/controls/ShowMore'
import { closeDialog } from '../../base/dialogs/dialogs'
import { useSteps } from '../../base/slices/use-steps'
import { navigate } from '../../state/navigation/navigation'
import { useWorkspace } from '../../state/workspace/workspace-store'
import { showTimeline } from './detail-store'
import { EffectBadge } from './EffectBadge'
import './timeline.css'

interface TimelineDialogProps {
  readonly project: string
  readonly name: string
}

/** A name's life, oldest first, each step with its note. */
export default function TimelineDialog({ project, name }: TimelineDialogProps): ReactElement {
  const review = useWorkspace((state) => state.review)
  const clustering = review?.clustering
  const timelines = useSteps(
    useMemo(() => (clustering ? () => allTimelinesInSteps(clustering) : null), [clustering]),
  )
  const timeline = timelines?.find((each) => each.project === project && each.name === name)
  const description = timeline
    ? `${NAME_TYPE_LABELS[timeline.type]} of ${project}, in ${count(timeline.steps.length, 'note')}.`
    : timelines
      ? 'No note names it now.'
      : 'Reading the names in every note…'
  return (
    <Dialog title={name} description={description} wide onClose={closeDialog}>
      {review && timeline && <Life key={name} review={review} timeline={timeline} />}
    </Dialog>
  )
}

function Life({ review, timeline }: { readonly review: Review; readonly timeline: Timeline }): ReactElement {
  const [shown, more] = useShowMore(timeline.steps, 100)
  return (
    <>
      <ol className="plain-list timeline" aria-label="Timeline">
        {shown.map((step) => {
          const otherName = step.renamedTo ?? step.renamedFrom
          return (
            <li key={step.change.id}>
              <b className="numeric">{versionLabel(step.release.version)}</b>
              <div>
                <EffectBadge effect={step} />{' '}
                {otherName && (
                  <button
                    type="button"
                    className="link-button small"
                    onClick={() => showTimeline(timeline.project, otherName)}
                  >
                    Follow that name
                  </button>
                )}
                <button
                  type="button"
                  className="timeline-note"
                  title="Show it in the table"
                  onClick={() => {
                    closeDialog()
                    navigate('changes', { entry: step.change.lead })
                  }}
                >
                  <span className="clamped">{textOf(review, step.change)}</span>
                </button>
              </div>
            </li>
          )
        })}
      </ol>
      {more}
    </>
  )
}
