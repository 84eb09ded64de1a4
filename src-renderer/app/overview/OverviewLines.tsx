import { ROOT_ID } from '@shared/model/project-id'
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
import { useHoleCount, useIsRepository, useWorkCount } from './use-git-counts'

/** The `@acme/` of `@acme/cli`, which would take all the room and tell no package from another. */
const SCOPE = /^@[^/]+\//

export default function OverviewLines({ review }: ViewProps): ReactElement {
  const choice = useBranchChoice()
  const coming = comingRelease(review)
  const isRepository = useIsRepository()
  const work = useWorkCount(review, coming)
  const holes = useHoleCount(review)
  const lines = [
    lastReleaseLine(review),
    nextReleaseLine(review, coming),
    workLine(review, coming, isRepository, work),
    backportsLine(review, choice, isRepository, holes),
    filesLine(review),
  ]
  // The top bar has the repository's own name already.
  const { projects } = review.catalog
  const unsaid = (projects.length === 1 ? projects[0] : projects.find(({ id }) => id === ROOT_ID))?.name
  return (
    <ul className="plain-list">
      {lines.map((line) => (
        <li key={line.subject}>
          <LineLink line={line} isOfPackage={line.project !== unsaid} />
        </li>
      ))}
    </ul>
  )
}

function LineLink({
  line,
  isOfPackage,
}: {
  readonly line: OverviewLine
  readonly isOfPackage: boolean
}): ReactElement {
  const { subject, project, state, advice, tone = '', isStale, follow } = line
  const heading = (name?: string): string => (isOfPackage && name ? `${subject} · ${name}` : subject)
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
