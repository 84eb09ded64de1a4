import { memoize } from '../base/collections'
import type { Project, Release } from '../model/catalog'
import { versionLabel } from '../model/version'
import { previousStable } from './ancestry'
import { branchOf, isStable, leadsTo, versionOf } from './branches'
import { releaseNamed } from './find-release'

/** Releases that must have existed, but that no file describes. */
export interface Gap {
  /** The first release after it. */
  readonly before: Release
  /** `1.30.0`, or `1.28 to 1.30`. */
  readonly absent: string
  readonly message: string
}

/** In a calendar version (2024.10) a skipped number is a quiet month. */
const FIRST_YEAR = 1970
/** A project that skips more of its minor versions than this does so by custom: 1.2, 1.4, 1.6. */
const CUSTOMARY_SKIPS = 0.5

/** The gaps just before any of `releases`, which make a list of their changes incomplete. */
export function gapsBefore(project: Project, releases: readonly Release[]): Gap[] {
  const stable = releases.filter(isStable)
  // A stable release's notes sum up its pre-releases, so an absent one of those loses nothing.
  const summedUp = (release: Release): boolean => stable.some((each) => leadsTo(release, versionOf(each)))
  return releases.flatMap((release) => {
    const named = namedAndAbsent(project, release)
    const absent = named ?? skippedMinors(project).get(release)
    if (absent === undefined || (release.prerelease && summedUp(release))) return []
    const cost = named
      ? 'Its changes are not counted.'
      : 'Unless the project skipped it, changes are missing here.'
    const message = `No file describes ${absent}, which comes before ${versionLabel(release.version)}. ${cost}`
    return [{ before: release, absent, message }]
  })
}

function namedAndAbsent(project: Project, { follows, previous }: Release): string | undefined {
  if (follows === null || follows === previous?.version) return undefined
  return releaseNamed(project, follows) ? undefined : follows
}

/** For files that do not say what a release follows: 1.31.0 straight after 1.29.0 lacks `1.30`. */
const skippedMinors = memoize((project: Project): ReadonlyMap<Release, string> => {
  const skips = new Map<Release, string>()
  const branches = new Set(project.releases.map(branchOf))
  let steps = 0
  for (const release of project.releases.filter(isStable)) {
    const previous = previousStable(project, release)
    const [major = 0, minor = 0] = versionOf(release)?.numbers ?? []
    const [previousMajor, previousMinor = 0] = (previous && versionOf(previous)?.numbers) ?? []
    if (major !== previousMajor || major >= FIRST_YEAR || minor <= previousMinor) continue
    steps++
    if (release.follows !== null || minor === previousMinor + 1) continue
    const [first, last] = [`${major}.${previousMinor + 1}`, `${major}.${minor - 1}`]
    // A minor version that got no further than its pre-releases is described all the same.
    if (first === last && branches.has(first)) continue
    skips.set(release, first === last ? first : `${first} to ${last}`)
  }
  return skips.size > 1 && skips.size > steps * CUSTOMARY_SKIPS ? new Map() : skips
})
