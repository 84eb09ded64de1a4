import { compareParsedVersions, parseVersion, type Version, type VersionScheme } from '../model/version'

interface Step {
  readonly version: string | null
  readonly date: string | null
  readonly follows: string | null
  readonly file: string
}

/**
 * For each of a project's releases, lowest first, the index of the one that it follows, or -1.
 * That is always a lower index, so following the links can never go round in a circle.
 */
export function findPrevious(releases: readonly Step[], scheme?: VersionScheme): number[] {
  const versions = releases.map(({ version }) => parseVersion(version ?? '', scheme))
  const series = versions.map((version) => version && seriesOf(version))
  const hasFilePerMinor = keepsFilePerMinor(releases, series)
  const byDate = notDatedAfter(releases)
  const branchPoints = findBranchPoints(versions, series)
  const lastStableSince = (day: string, endExclusive: number): number =>
    releases.findLastIndex(
      ({ date }, index) =>
        index < endExclusive && versions[index]?.prerelease === false && (date ?? day) >= day,
    )
  let seriesStart = 0

  return releases.map(({ date, follows }, index) => {
    const own = versions[index]
    const below = releases[index - 1]?.version ? index - 1 : -1
    if (series[below] !== series[index]) seriesStart = index

    const named = parseVersion(follows ?? '', scheme)
    if (named && (!own || compareParsedVersions(named, own) < 0)) {
      const nearest = highestUpTo(named, versions, index)
      if (hasFilePerMinor)
        return series[nearest] === seriesOf(named) ? nearest : (branchPoints[nearest] ?? -1)
      // The link of the pending release is often left as it was when later ones are made.
      if (!own) return Math.max(nearest, lastStableSince(releases[nearest]?.date ?? '', index))
      // A link to `5.1` from 6.0.0 names the branch, whose last release is found as if there were no link.
      const namesBranch =
        named.numbers.length < (versions[nearest]?.numbers.length ?? 0) &&
        series[nearest] === series[below] &&
        series[nearest] !== series[index]
      if (!namesBranch) return nearest
    }
    // Within a series the order of versions is the order of time, whatever a mistyped date says.
    if (date) return index === seriesStart ? (byDate[index] ?? -1) : below
    const opensBranch = own && (index === seriesStart || (!own.prerelease && branchPoints[index] === index))
    return hasFilePerMinor && opensBranch ? (branchPoints[seriesStart - 1] ?? -1) : below
  })
}

/** For each release, the highest lower one that is not dated after it. */
function notDatedAfter(releases: readonly Step[]): number[] {
  /** Lower releases with rising dates: those that no higher and earlier release hides. */
  const visible: { index: number; date: string }[] = []
  return releases.map((release, index) => {
    // An undated release is no older than the one below it.
    const date = release.date ?? visible.at(-1)?.date ?? ''
    while ((visible.at(-1)?.date ?? '') > date) visible.pop()
    const found = visible.at(-1)?.index ?? -1
    if (release.version !== null) visible.push({ index, date })
    return found
  })
}

/** For each release, the `.0` of its series or, before there is one, itself. */
function findBranchPoints(
  versions: readonly (Version | null)[],
  series: readonly (string | null)[],
): number[] {
  let point = -1
  return versions.map((version, index) => {
    if (series[point] !== series[index] || versions[point]?.prerelease) point = version ? index : -1
    return point
  })
}

/** `1.4` of 1.4.2. */
function seriesOf({ epoch, numbers }: Version): string {
  return `${epoch}:${numbers[0]}.${numbers[1] ?? 0}`
}

/** Several files, none of which spans two minor versions, and not one for each release. */
function keepsFilePerMinor(releases: readonly Step[], series: readonly (string | null)[]): boolean {
  const seriesByFile = new Map<string, string>()
  let total = 0
  for (const [index, { file }] of releases.entries()) {
    const own = series[index]
    if (!own) continue
    if ((seriesByFile.get(file) ?? own) !== own) return false
    seriesByFile.set(file, own)
    total++
  }
  return seriesByFile.size > 1 && seriesByFile.size < total
}

/** The named release or, where the files have a gap, the highest below it. */
function highestUpTo(named: Version, versions: readonly (Version | null)[], endExclusive: number): number {
  let low = 0
  let high = endExclusive
  while (low < high) {
    const middle = (low + high) >>> 1
    const version = versions[middle]
    if (!version || compareParsedVersions(version, named) <= 0) low = middle + 1
    else high = middle
  }
  return versions[low - 1] ? low - 1 : -1
}
