import { count } from '@shared/base/count'
import { KIND_LABELS } from '@shared/model/kind'
import { versionLabel } from '@shared/model/version'
import { kindOfEntry } from '@shared/triage/decisions'
import { FolderOpen, Quote, Split } from 'lucide-react'
import type { ReactElement } from 'react'
import { bridge } from '../../base/bridge/bridge'
import { Button } from '../../base/controls/Button'
import { useShowMore } from '../../base/controls/ShowMore'
import { WordDiff } from '../../base/controls/WordDiff'
import { reword, splitOff } from '../decisions/change-actions'
import { BranchStrip } from './BranchStrip'
import type { EntryProps } from './ChangeDetail'
import { RefLinks } from './Facts'
import { SourceLink } from './SourceLink'

/** Every place where a change is announced, newest first, and why they count as one. */
export function Occurrences({ review, change, entry: above }: EntryProps): ReactElement {
  const [shown, more] = useShowMore(change.entries.toReversed(), 8)
  const [links, moreLinks] = useShowMore(review.clustering.linksOf(change), 4)
  const repeated = change.entries.length > 1
  return (
    <section className="stack" aria-label="Entries">
      <h2 className="section-title">Announced {repeated ? count(change.entries.length, 'time') : 'once'}</h2>
      {repeated && <BranchStrip change={change} />}
      <ul className="plain-list">
        {shown.map((entry) => (
          <Occurrence key={entry.id} review={review} change={change} entry={entry} above={above} />
        ))}
      </ul>
      {more}
      {repeated && (
        <>
          <h2 className="section-title">Why they are one change</h2>
          <ul className="plain-list stack small">
            {links.map((link, index) => (
              <li key={index}>{link.reason}</li>
            ))}
          </ul>
          {moreLinks}
        </>
      )}
    </section>
  )
}

interface OccurrenceProps extends EntryProps {
  /** The entry that the pane shows, which the others are held against. */
  readonly above: EntryProps['entry']
}

function Occurrence({ review, change, entry, above }: OccurrenceProps): ReactElement {
  const { release } = entry
  const version = versionLabel(release.version)
  const differs = entry.digest !== change.lead.digest
  const isFiledOtherwise =
    entry.kind !== 'other' && entry.kind !== kindOfEntry(above, review.decisionOf(change))
  const repeated = change.entries.length > 1
  return (
    <li className="occurrence">
      <div className="row">
        <span className="row wrap grow">
          <b>
            {review.catalog.projects.length > 1 && `${release.project} `}
            {version}
          </b>
          {release.withdrawn && <span className="badge bad">Withdrawn</span>}
          {repeated && isFiledOtherwise && <span className="badge">{KIND_LABELS[entry.kind]}</span>}
          {release.date && <span className="muted small">{release.date}</span>}
          {repeated && <RefLinks refs={entry.refs.filter((ref) => ref.credited)} />}
        </span>
        {differs && (
          <Button
            variant="quiet"
            icon={Quote}
            label={`Use the wording of ${version}`}
            onClick={() => reword(change, entry.markdown)}
          />
        )}
        {repeated && (
          <Button
            variant="quiet"
            icon={Split}
            label={`Split off ${version}`}
            onClick={() => splitOff(entry)}
          />
        )}
        <Button
          variant="quiet"
          icon={FolderOpen}
          label="Show in folder"
          onClick={() => void bridge.request('file:reveal', entry.file)}
        />
      </div>
      <SourceLink entry={entry} />
      {entry.digest !== above.digest && <WordDiff before={above.text} after={entry.text} side="after" />}
    </li>
  )
}
