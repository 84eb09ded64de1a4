import { isStable } from '../../lineage/branches'
import { olderEntriesOf, openingOf, openingsOf, precedes, repeatsPatches } from '../tracing/presumption'
import type { ExcuseRule } from './excuse'

/**
 * A backport is dated by when it was made, and its original may be older than the newer branch, with no note there. In a
 * project whose minor releases repeat its patches' notes, the next one would have announced an original that was not.
 */
export const lateBackport: ExcuseRule =
  ({ project }, _trails, clustering) =>
  ({ kind, branch, isHole, isCertain, trail: { changes, sightings } }) => {
    // A false alarm over a vulnerability costs less than a wrong guess.
    if (!project || !isHole || isCertain || kind === 'security' || sightings.has(branch)) return null
    const opening = openingOf(branch.releases)
    if (!opening || !repeatsPatches(clustering)(project)) return null
    const entries = changes.flatMap((change) => olderEntriesOf(change, opening))
    const next = openingsOf(project).find(
      (later) =>
        later.index > opening.index && isStable(later) && entries.some((entry) => precedes(entry, later)),
    )
    return next
      ? `${next.version} would announce a fix made since ${opening.version}, and it does not. So this is probably a late backport of older work, or concerns only the older branch.`
      : null
  }
