import type { Project, Release } from '../../model/catalog'
import { compareNumbers, parseVersion, type Version } from '../../model/version'
import { isPatch } from '../clustering/change-of-entries'
import { mayBePull } from './references'

/** Where a release stands in its project. */
export interface Moment {
  /** Counts versions; a release and its pre-releases share one. */
  readonly cycle: number
  /** Counts minor versions, those that were not read included. */
  readonly branch: number
  readonly patch: boolean
  /** The project's newest release does not descend from it: it is maintenance of an older branch. */
  readonly aside: boolean
  /** Its branch, where it is aside; `TRUNK` for every other release. A change reaches each line once. */
  readonly line: number
  /** Days since 1970. */
  readonly day: number | null
  /**
   * The highest pull request number that its branch had reached one release later; null if no later release gives one.
   * Numbers only rise, so a pull request above this was opened well after the release shipped.
   */
  readonly horizon: number | null
}

/**
 * How two releases stand to each other, which says whether one change could be announced in both.
 * `cycle` is a release and its pre-releases; `next` is a release and the one after it.
 */
export type Setting = 'release' | 'cycle' | 'backport' | 'next' | 'apart'

export const TRUNK = -1

/** Projects maintain three or four branches beside the one in development. */
const MAX_BACKPORT_BRANCHES = 4
const MAX_BACKPORT_DAYS = 270
/** A note that is repeated by mistake is repeated soon. */
const MAX_REPEAT_DAYS = 180
const DAY_MILLISECONDS = 86_400_000

/** One for each of the project's releases, in order. */
export function momentsOf({ releases, scheme }: Project): Moment[] {
  const trunk = new Set<Release>()
  for (let release = releases.at(-1) ?? null; release && !trunk.has(release); release = release.previous) {
    trunk.add(release)
  }
  let [cycle, branch] = [0, 0]
  let last: Version | null = null
  const moments = releases.map((release) => {
    const version = release.version === null ? null : parseVersion(release.version, scheme)
    if (!version || !last || compareNumbers(version, last) !== 0 || !last.prerelease) cycle++
    branch += version && last ? branchesBetween(last, version) : 1
    last = version
    const day = release.date === null ? null : Date.parse(release.date) / DAY_MILLISECONDS
    const patch = isPatch(release)
    const aside = !trunk.has(release) && (patch || !release.prerelease)
    return { cycle, branch, patch, aside, line: aside && (patch || day !== null) ? branch : TRUNK, day }
  })
  const horizons = horizonsOf(releases, (at) => moments[at]!.branch)
  return moments.map((moment, at) => ({ ...moment, horizon: horizons[at]! }))
}

function horizonsOf(releases: readonly Release[], branchAt: (at: number) => number): (number | null)[] {
  const horizons: (number | null)[] = []
  let highestInNext: number | null = null
  for (let at = releases.length - 1; at >= 0; at--) {
    const highest = highestPullIn(releases[at]!)
    horizons.push(highestInNext === null ? null : Math.max(highest, highestInNext))
    if (at > 0 && branchAt(at - 1) !== branchAt(at)) highestInNext = null
    else if (highest > 0) highestInNext = highest
  }
  return horizons.reverse()
}

/** Zero for a release that credits none. */
function highestPullIn({ entries }: Release): number {
  let highest = 0
  for (const { refs } of entries) {
    for (const ref of refs)
      if (ref.credited && mayBePull(ref)) highest = Math.max(highest, Number(ref.id) || 0)
  }
  return highest
}

function branchesBetween(lower: Version, higher: Version): number {
  if (lower.epoch !== higher.epoch || lower.numbers[0] !== higher.numbers[0]) return 1
  return (higher.numbers[1] ?? 0) - (lower.numbers[1] ?? 0)
}

export function settingOf(a: Moment, b: Moment): Setting {
  if (a === b) return 'release'
  if (a.cycle === b.cycle) return 'cycle'
  const lower = a.cycle < b.cycle ? a : b
  const higher = lower === a ? b : a
  const branches = higher.branch - lower.branch
  const days = lower.day === null || higher.day === null ? null : Math.abs(higher.day - lower.day)
  const maintained =
    days === null ? lower.patch && branches <= MAX_BACKPORT_BRANCHES : days <= MAX_BACKPORT_DAYS
  if (branches > 0 && lower.aside && maintained) return 'backport'
  const follows = branches <= 1 && (higher.cycle - lower.cycle === 1 || (branches === 1 && !higher.patch))
  return follows && (days ?? 0) <= MAX_REPEAT_DAYS ? 'next' : 'apart'
}

/** Whether a wording at these moments, in order, comes back too often or for too long to be one change. */
export function recurs(moments: readonly Moment[]): boolean {
  const cycles = moments.filter((moment, at) => moment.cycle !== moments[at - 1]?.cycle)
  // One repeat on a line may be a slip.
  return cycles.length > new Set(cycles.map((moment) => moment.line)).size + 1
}

export function onOneLine(a: Moment, b: Moment): boolean {
  return a.line === b.line || a.branch === b.branch
}
