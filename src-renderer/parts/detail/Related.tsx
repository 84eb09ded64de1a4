import { findSimilar } from '@shared/duplicates/find-similar'
import type { Change, Relation } from '@shared/model/change'
import { versionLabel } from '@shared/model/version'
import { X } from 'lucide-react'
import { type ReactElement, useMemo } from 'react'
import { Button } from '../../base/controls/Button'
import { useShowMore } from '../../base/controls/ShowMore'
import { navigate } from '../../state/navigation/navigation'
import { mergeChanges } from '../decisions/change-actions'
import type { DetailProps } from './ChangeDetail'
import { closePart } from './detail-store'

const RELATION_NAMES: Readonly<Record<Relation['type'], { earlier: string; later: string }>> = {
  reverts: { earlier: 'Reverts', later: 'Reverted by' },
  supersedes: { earlier: 'Supersedes', later: 'Superseded by' },
}

/** The changes that this one reverts or supersedes, and those that do so to it. */
export function Related({ review, change }: DetailProps): ReactElement | null {
  const { relations } = review.clustering
  const own = useMemo(
    () => relations.filter(({ earlier, later }) => earlier === change || later === change),
    [relations, change],
  )
  const [shown, more] = useShowMore(own, 4)
  if (own.length === 0) return null
  return (
    <section className="stack" aria-label="Related changes">
      {shown.map((relation, index) => {
        const side = relation.later === change ? 'earlier' : 'later'
        return (
          <OtherChange key={index} heading={RELATION_NAMES[relation.type][side]} change={relation[side]} />
        )
      })}
      {more}
    </section>
  )
}

export function Similar({ review, change }: DetailProps): ReactElement {
  const similar = useMemo(() => findSimilar(review, change), [review, change])
  return (
    <section className="banner stack" aria-label="Similar changes">
      <div className="row">
        <h2 className="section-title grow">Similar changes</h2>
        <Button autoFocus variant="quiet" icon={X} label="Close similar changes" onClick={closePart} />
      </div>
      {similar.length === 0 && <p className="muted">No other change reads like this one.</p>}
      {similar.map(({ change: other, score }) => (
        <div key={other.id} className="row">
          <OtherChange heading={`${Math.round(score * 100)}% alike`} change={other} />
          <Button onClick={() => mergeChanges([change, other])}>Merge</Button>
        </div>
      ))}
    </section>
  )
}

function OtherChange({
  heading,
  change: { lead },
}: {
  readonly heading: string
  readonly change: Change
}): ReactElement {
  return (
    <button
      type="button"
      className="other-change grow"
      title="Show it in the table"
      onClick={() => navigate('changes', { entry: lead })}
    >
      <span className="muted small">
        {heading} · {versionLabel(lead.release.version)}
      </span>
      <span className="clamped">{lead.text}</span>
    </button>
  )
}
