import { getOrCreate, memoize } from '../base/collections'
import { count } from '../base/count'
import { stableReleaseOf } from '../lineage/ancestry'
import { branchOf } from '../lineage/branches'
import type { Release } from '../model/catalog'
import type { Change, Clustering } from '../model/change'
import type { Review } from '../model/review'
import { versionLabel } from '../model/version'
import type { PassedAdvisory } from './advisories'
import { overtakerOf } from './overtaken'
import { arrivalOf, firstReleaseIn, type Upgrade } from './upgrade'

/** More releases than this are counted rather than named. */
const RELEASES_NAMED = 5

/** Why a guide may be incomplete. */
export function caveatsOf({ from, to, ancestor, gaps }: Upgrade): string[] {
  const unrelated = `The files show no release that both ${labelOf(from)} and ${labelOf(to)} build on.`
  return [...gaps.map((gap) => gap.message), ...(ancestor ? [] : [unrelated])]
}

/** What a reader must know before trusting the answer or moving to the target. */
export function warningsOf(upgrade: Upgrade): string[] {
  const { to } = upgrade
  return [...caveatsOf(upgrade), ...(to.withdrawn ? [`${labelOf(to)} was withdrawn.`] : [])]
}

/** The release that brings a change on one side of an upgrade: the stable one, once the side has reached it. */
export function releaseOn(upgrade: Upgrade, side: 'fromSide' | 'toSide', change: Change): Release {
  const releases = setOf(upgrade[side])
  const first = firstReleaseIn(releases, change) ?? change.lead.release
  const stable = stableReleaseOf(upgrade.project, first)
  return stable && releases.has(stable) ? stable : first
}

/** `Had since 1.32.3`. */
export function sharedRemark(upgrade: Upgrade, change: Change): string {
  return `Had since ${labelOf(releaseOn(upgrade, 'fromSide', change))}`
}

/** What became of a change that the target does not announce: `First appears in 1.28.2`. */
export function missingRemark({ clustering }: Review, upgrade: Upgrade, change: Change): string | null {
  const successor = overtakerOf(upgrade, change)
  if (successor) return `Superseded in ${labelOf(releaseOn(upgrade, 'toSide', successor))}`
  const arrival = arrivalOf(upgrade, change)
  if (arrival) return `First appears in ${labelOf(arrival)}`
  const twin = suggestedWith(clustering)
    .get(change)
    ?.find((other) => firstReleaseIn(setOf(upgrade.toSide), other))
  return twin ? `May be a duplicate of a note in ${labelOf(releaseOn(upgrade, 'toSide', twin))}` : null
}

/** Says only what the advisory says: its silence on a version is not a promise. */
export function advisoryRemark({ to }: Upgrade, { exposure }: PassedAdvisory): string {
  switch (exposure.type) {
    case 'open':
      return `Not fixed until ${exposure.fixedIn}`
    case 'fixed':
      return `Fixed since ${exposure.fixedIn}`
    case 'newer':
      return `${branchOf(to)} is not listed as affected`
    case 'unknown':
      return `No fix is listed for ${branchOf(to)}`
  }
}

/** An advisory's facts, each with its label, leaving out those that it lacks. */
export function advisoryFacts({ rating, affected, fixed, releases }: PassedAdvisory): [string, string][] {
  const announced = releases.slice(0, RELEASES_NAMED).map(labelOf)
  if (releases.length > announced.length) announced.push(count(releases.length - announced.length, 'other'))
  const facts: [string, string][] = [
    ['Rating', rating ?? ''],
    ['Affected', affected.join('; ')],
    ['Fixed', fixed.join('; ')],
    ['Announced in', announced.join(', ')],
  ]
  return facts.filter(([, value]) => value !== '')
}

export function labelOf(release: Release): string {
  return versionLabel(release.version)
}

/** For each change, those that it is suggested to be one with, most confident first. */
const suggestedWith = memoize(({ suggestions }: Clustering): ReadonlyMap<Change, readonly Change[]> => {
  const others = new Map<Change, Change[]>()
  for (const {
    changes: [first, second],
  } of suggestions) {
    getOrCreate(others, first, () => []).push(second)
    getOrCreate(others, second, () => []).push(first)
  }
  return others
})

const setOf = memoize((releases: readonly Release[]): ReadonlySet<Release> => new Set(releases))
