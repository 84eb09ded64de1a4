import { groupBy, memoize } from '../../base/collections'
import { branchOf, isStable, versionOf } from '../../lineage/branches'
import type { Project, Release } from '../../model/catalog'

/** An older major version may get a new minor one or two while the newest rests, but hardly this many. */
const MIN_SERIES_SINCE = 3

/**
 * The releases whose numbers a project has left behind, as one does that moves from years to `1.0.0` or is split off from
 * another. They are higher than those in use. Since they came out, the numbers have started again, or several lower
 * minor versions have begun.
 */
export const leftBehindBy = memoize(({ releases }: Project): ReadonlySet<Release> => {
  const numbered = releases.filter(versionOf)
  const cameAfter = orderInTime(numbered)
  const openings = [...groupBy(numbered.filter(isStable), branchOf).values()].map(([first]) => first!)
  const startsNumbering = (release: Release): boolean =>
    release === openings[0] && !versionOf(release)!.numbers.slice(2).some(Boolean)
  const isLeftBehind = (release: Release): boolean => {
    const since = openings.filter((opening) => opening.index < release.index && cameAfter(opening, release))
    return since.length >= MIN_SERIES_SINCE || since.some(startsNumbering)
  }
  return new Set(numbered.slice(numbered.findLastIndex((release) => !isLeftBehind(release)) + 1))
})

/** A date may be mistyped, so within one file the order of the headings must agree. `releases` is in version order. */
function orderInTime(releases: readonly Release[]): (later: Release, earlier: Release) => boolean {
  const directions = new Map(
    [...groupBy(releases, ({ file }) => file)].map(([file, own]) => {
      const steps = own.slice(1).map(({ line }, at) => Math.sign(line - own[at]!.line))
      return [file, Math.sign(steps.reduce((sum, step) => sum + step, 0))]
    }),
  )
  return (later, earlier) => {
    const byDate = later.date !== null && earlier.date !== null ? later.date > earlier.date : null
    if (later.file !== earlier.file) return byDate ?? false
    return (byDate ?? true) && Math.sign(later.line - earlier.line) === (directions.get(later.file) || -1)
  }
}

/** A project's releases in version order, without those whose numbers it has left behind. */
export const releasesInUse = memoize((project: Project): readonly Release[] =>
  project.releases.filter((release) => !leftBehindBy(project).has(release)),
)
