import { groupBy, memoize } from '../base/collections'
import { InputError } from '../base/errors'
import type { Project, Release } from '../model/catalog'
import { compareVersions, parseVersion, UNRELEASED, versionLabel } from '../model/version'

/** An error names this many versions on either side of an unknown one. */
const NEIGHBOURS = 3

/** The release that the user named. The error for an unknown version lists the nearest. */
export function findRelease(project: Project, version: string): Release {
  const release = releaseNamed(project, version)
  if (release) return release
  const nearest = nearestReleases(project, version).map((each) => versionLabel(each.version))
  throw new InputError(`${project.name} has no version "${version}". The nearest: ${nearest.join(', ')}.`)
}

const releasesByLabel = memoize(({ releases }: Project) =>
  groupBy(releases, (release) => versionLabel(release.version).toLowerCase()),
)

/** Takes any spelling of a version: `1.2.0`, `v1.2.0`, `1.2`, `unreleased`. */
export function releaseNamed(project: Project, version: string): Release | undefined {
  const name = version.trim().toLowerCase()
  return (
    releasesByLabel(project).get(name)?.[0] ??
    project.releases.find((release) => compareVersions(release.version, name, project.scheme) === 0)
  )
}

/** The `v` of `v1.2`. */
const LEADING_V = /^v(?=\d|$)/

/**
 * The releases whose version has the typed text in it: an exact match and its branch first, then newest first.
 * Pre-releases are among them when asked for, or when nothing else fits, as with `rc`.
 */
export function searchReleases(project: Project, typed: string, prereleases: boolean): Release[] {
  const text = typed.trim().toLowerCase().replace(LEADING_V, '')
  const rankOf = (release: Release): number => {
    const label = versionLabel(release.version).toLowerCase()
    // Someone who types 1.3 means 1.3.x before 1.33.x, and that before 2.1.3.
    return [
      label === text,
      label.startsWith(`${text}.`),
      label.startsWith(text),
      label.includes(text),
    ].indexOf(true)
  }
  const found = project.releases
    .filter((release) => rankOf(release) >= 0)
    .reverse()
    .sort((a, b) => rankOf(a) - rankOf(b))
  const stable = found.filter((release) => !release.prerelease)
  return prereleases || stable.length === 0 ? found : stable
}

function nearestReleases(project: Project, version: string): readonly Release[] {
  const parsed = parseVersion(version.trim())
  const stable = project.releases.filter((release) => !release.prerelease)
  const releases = parsed?.prerelease || stable.length === 0 ? project.releases : stable
  // What is no version at all ("latest") is nearest to the newest.
  const wanted = parsed ? version.trim() : UNRELEASED
  const place =
    releases.findLastIndex((release) => compareVersions(release.version, wanted, project.scheme) <= 0) + 1
  return releases.slice(Math.max(0, place - NEIGHBOURS), place + NEIGHBOURS)
}
