import type { Entry } from '@shared/model/catalog'
import type { Review } from '@shared/model/review'
import { versionLabel } from '@shared/model/version'
import type { ReactElement, ReactNode } from 'react'
import { LongName } from '../../base/controls/LongName'
import { KindLabel } from '../../base/controls/marks'
import { RefLinks } from '../../parts/detail/Facts'
import { SourceLink } from '../../parts/detail/SourceLink'

interface EntryCardProps {
  readonly review: Review
  readonly entry: Entry
  /** Its text, with the differences marked. */
  readonly text: ReactNode
  readonly current?: boolean
  /** Stands at its foot. */
  readonly children: ReactNode
}

/** One entry, to be read beside others. */
export function EntryCard({ review, entry, text, current, children }: EntryCardProps): ReactElement {
  const { project, version, date } = entry.release
  const severalProjects = review.catalog.projects.length > 1
  const name = `${severalProjects ? `${project} ` : ''}${versionLabel(version)}`
  return (
    <article className="member stack" aria-label={name} aria-current={current || undefined}>
      <header>
        <div className="row">
          <h2 className="truncate grow" title={version ?? undefined}>
            {versionLabel(version)}
          </h2>
          <span className="muted small">
            <KindLabel kind={entry.kind} />
          </span>
        </div>
        {severalProjects && <LongName name={project} />}
        <div className="row wrap muted small">
          <RefLinks refs={entry.refs.filter((ref) => ref.credited)} />
          {entry.authors.length > 0 && <span>{entry.authors.map((author) => `@${author}`).join(', ')}</span>}
          {date}
        </div>
      </header>
      <p className="member-text">{text}</p>
      <SourceLink entry={entry} />
      {children}
    </article>
  )
}
