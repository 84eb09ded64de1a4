import { isNewer } from '../branches/branch'
import type { ExcuseRule } from './excuse'

/** Where git has both branches, whatever one lacks of the other is a row of work. Silent notes add only false alarms. */
export const noWork: ExcuseRule =
  ({ layout }) =>
  ({ kind, branch, holders, isHole, trail: { original, sightings } }) => {
    if (!layout || original || !isHole || kind === 'security' || sightings.has(branch)) return null
    const older = holders.filter((holder) => isNewer(branch, holder))
    return [branch, ...older].every((each) => layout.holdings.has(each))
      ? 'No commit is known for this note. Any work that the branch lacks has a row of its own.'
      : null
  }
