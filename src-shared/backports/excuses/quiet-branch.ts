import { memoize } from '../../base/collections'
import { containedIn } from '../../lineage/ancestry'
import { compareInTime } from '../../lineage/chronology'
import type { Release } from '../../model/catalog'
import { UNRELEASED } from '../../model/version'
import type { LackedChange, ExcuseRule } from './excuse'

const NO_RELEASE = 'The branch has not released since.'

/** Nothing is missing from a branch that had ended, and the notes cannot speak for one that has not released since. */
export const quietBranch: ExcuseRule = ({ project }) => {
  const contents = memoize((release: Release) => containedIn(project!, release))
  const byNotes = ({ branch, trail }: LackedChange): string | null => {
    const last = branch.releases.at(-1)
    const announcing = trail.changes
      .flatMap(({ entries }) => entries.map(({ release }) => release))
      .filter(({ projectId, version }) => projectId === project?.id && version !== UNRELEASED)
    // With neither dates nor numbers, all that is known is that a release came after those which it builds on.
    const cameSince = (release: Release): boolean =>
      (compareInTime(last!, release) ?? (contents(release).has(last!) ? -1 : 0)) >= 0
    return last && announcing.some(cameSince) ? null : NO_RELEASE
  }
  return (absence) => {
    const { branch, trail, isCertain } = absence
    if (trail.sightings.has(branch)) return null
    if (!isCertain) return byNotes(absence)
    if ((branch.lastActive ?? 0) >= trail.original!.commits[0]!.authored) return null
    if (branch.ref === null) return NO_RELEASE
    return branch.isInUse ? null : 'The branch had ended by then.'
  }
}
