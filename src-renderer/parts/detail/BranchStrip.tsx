import { distinct, groupBy } from '@shared/base/collections'
import { branchOf } from '@shared/lineage/branches'
import type { Change } from '@shared/model/change'
import { versionLabel } from '@shared/model/version'
import { GitBranch } from 'lucide-react'
import type { ReactElement } from 'react'
import { LongName } from '../../base/controls/LongName'
import './branch-strip.css'

/** Past this many, a note is boilerplate and the rest say nothing new. */
const MOST_BRANCHES = 12
/** A project's name takes a line of its own. */
const MOST_PROJECTS = 4

/** Which branches carry a change, and in which of their releases. */
export function BranchStrip({ change }: { readonly change: Change }): ReactElement {
  const releases = distinct(change.entries.map((entry) => entry.release))
  const severalProjects = releases.some(({ project }) => project !== releases[0]?.project)
  const branches = [
    ...groupBy(releases, (release) => `${severalProjects ? `${release.project} ` : ''}${branchOf(release)}`),
  ]
  const most = severalProjects ? MOST_PROJECTS : MOST_BRANCHES
  return (
    <ul className="branch-strip plain-list" aria-label="Branches">
      {branches.slice(-most).map(([branch, carriers]) => (
        <li key={branch}>
          <span className="muted">
            <GitBranch /> {severalProjects ? <LongName name={carriers[0]!.project} /> : branch}
          </span>
          {carriers.slice(-MOST_BRANCHES).map((release) => (
            <span key={release.index} className={release.prerelease ? 'prerelease' : 'stable'}>
              {versionLabel(release.version)}
            </span>
          ))}
        </li>
      ))}
      {branches.length > most && <li className="muted">and {branches.length - most} more</li>}
    </ul>
  )
}
