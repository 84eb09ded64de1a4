import type { ReactElement } from 'react'
import type { ViewProps } from '../../state/navigation/navigation'
import { useBranchChoice } from '../../state/repository/branches-store'
import { comingRelease } from './coming-release'
import {
  backportsLine,
  filesLine,
  lastReleaseLine,
  type OverviewLine,
  nextReleaseLine,
  workLine,
} from './lines'
import { useGitCheck } from './use-git-check'

/** The `@acme/` of `@acme/cli`, which would take all the room and tell no package from another. */
const SCOPE = /^@[^/]+\//

export default function OverviewLines({ review }: ViewProps): ReactElement {
  const choice = useBranchChoice()
  const coming = comingRelease(review)
  const git = useGitCheck(review, coming, choice)
  const lines = [
    lastReleaseLine(review),
    nextReleaseLine(review, coming),
    workLine(coming, git),
    backportsLine(review, choice, git),
    filesLine(review),
  ]
  return (
    <ul className="plain-list">
      {lines.map((line) => (
        <li key={line.subject}>
          <LineLink line={line} hasPackages={review.catalog.projects.length > 1} />
        </li>
      ))}
    </ul>
  )
}

function LineLink({
  line,
  hasPackages,
}: {
  readonly line: OverviewLine
  readonly hasPackages: boolean
}): ReactElement {
  const { subject, project, state, advice, tone = '', isStale, follow } = line
  const heading = (name?: string): string => (hasPackages && name ? `${subject} · ${name}` : subject)
  return (
    <button
      type="button"
      role="link"
      aria-busy={isStale}
      title={`${heading(project)}: ${state}\n${advice}`}
      onClick={follow}
    >
      <span className="muted small truncate">{heading(project?.replace(SCOPE, ''))}</span>{' '}
      <span className={`state numeric truncate ${tone}`}>{state}</span>
    </button>
  )
}
