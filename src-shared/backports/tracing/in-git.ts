import { distinct } from '../../base/collections'
import { labelOfWork } from '../../coverage/work/work'
import { parseVersion } from '../../model/version'
import type { Holdings } from '../history/layout'
import type { Instance } from './trace-copies'
import type { Sighting } from './trail'
import { undoingOn } from './undoing'

/** Makes a search for a change, given its instances, among one branch's commits. */
export function sightInGit(holdings: Holdings): (instances: readonly Instance[]) => Sighting | undefined {
  const { has, isOwn, versionOf } = holdings
  const undoerOf = undoingOn(holdings)
  const landingOf = ({ carriers }: Instance): string | undefined =>
    carriers.findLast(({ hash }) => has(hash))?.hash

  return (instances) => {
    const here = instances.filter(landingOf)
    if (here.length === 0) return undefined
    const standing = here.filter((instance) => !undoerOf(instance))
    const shown = standing.find((instance) => isOwn(landingOf(instance)!)) ?? standing[0]
    if (!shown) {
      const last = here.at(-1)!
      const reason = `${labelOfWork(last.work)} brought it, but ${labelOfWork(undoerOf(last)!)} reverted that.`
      return { state: 'reverted', version: null, commits: [], reason }
    }
    const landing = landingOf(shown)!
    const version = versionOf(landing)
    const commits = distinct(standing.flatMap(({ work }) => work.commits)).filter(({ hash }) => has(hash))
    const label = labelOfWork(shown.work)
    // A project that tags its patches on the default branch never cuts one.
    if (
      !isOwn(landing) &&
      !parseVersion(version ?? '')
        ?.numbers.slice(2)
        .some(Boolean)
    )
      return { state: 'inherited', version, commits, reason: `The branch was cut after ${label}.` }
    const reason =
      shown.reason === null ? `${label} is the original.` : `${label} brought it. ${shown.reason}`
    return { state: version === null ? 'merged' : 'released', version, commits, reason }
  }
}
