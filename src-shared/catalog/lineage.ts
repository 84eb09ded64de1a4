import { compareParsedVersions, parseVersion, type Version } from '../model/version'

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
export function findPrevious(releases: readonly Step[]): number[] {
  const versions = releases.map(({ version }) => parseVersion(version ?? ''))
  const series = versions.map((version) => version && seriesOf(version))
  const hasFilePerMinor = keepsFilePerMinor(releases, series)
  /** Lower releases with rising dates: those that no higher and earlier release hides. */
  const dated: { index: number; date: string }[] = []
  /** For each release, the first stable release of its series so far. */
  const branchPoints: number[] = []

  return releases.map(({ version, date, follows }, index) => {
    const below = releases[index - 1]?.version ? index - 1 : -1
    const continuesSeries = below >= 0 && series[below] === series[index]
    const start = continuesSeries ? (branchPoints[below] ?? index) : index
    branchPoints.push(versions[start]?.prerelease ? index : start)

    // An undated release is no older than the one below it.
    const since = date ?? dated.at(-1)?.date ?? ''
    while ((dated.at(-1)?.date ?? '') > since) dated.pop()
    const notDatedAfter = dated.at(-1)?.index ?? -1
    if (version !== null) dated.push({ index, date: since })

    const own = versions[index]
    const named = parseVersion(follows ?? '')
    if (named && (!own || compareParsedVersions(named, own) < 0)) {
      const nearest = highestUpTo(named, versions, index)
      const isOtherBranch = hasFilePerMinor && series[nearest] !== seriesOf(named)
      return isOtherBranch ? (branchPoints[nearest] ?? -1) : nearest
    }
    const opensBranch =
      hasFilePerMinor &&
      own &&
      !date &&
      (!continuesSeries || (!own.prerelease && branchPoints[index] === index))
    if (opensBranch) return branchPoints[series.indexOf(series[index] ?? null) - 1] ?? -1
    return date && !continuesSeries ? notDatedAfter : below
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
