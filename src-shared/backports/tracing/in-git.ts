import { distinct } from '../../base/collections'
import { labelOfWork } from '../../coverage/work/work'
import { workLabel } from '../../model/credits'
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
    // A patch that was tagged on the default branch released the change, though the commit is older than any branch.
    if (!isOwn(landing) && !isPatchVersion(version ?? ''))
      return { state: 'inherited', version, commits, reason: `The branch was cut after ${label}.` }
    const state = version === null ? 'merged' : 'released'
    if (shown.reason === null) return { state, version, commits, reason: `${label} is the original.` }
    // A second backport may have brought the rest.
    const leftBehind = shown.leftBehind.filter((commit) =>
      standing.every((each) => each.leftBehind.includes(commit)),
    )
    const names = leftBehind.map(({ hash }) => workLabel(null, hash)).join(', ')
    const reason = `${label} brought it. ${shown.reason}${names && ` The branch has no copy of ${names}.`}`
    return { state, version, commits, leftBehind, reason }
  }
}

function isPatchVersion(version: string): boolean {
  return parseVersion(version)?.numbers.slice(2).some(Boolean) ?? false
}
