import { distinctBy, groupBy } from '../base/collections'
import type { ParsedDependency, ParsedRelease } from '../model/file'
import { compareVersions, parseVersion, UNRELEASED } from '../model/version'
import type { Warn } from './blocks/block'
import { dateReader } from './dates/date'
import type { ReleaseWalker } from './walk'

/** What was read under one release heading. */
export interface Walked {
  readonly version: string | null
  /** The package that the heading names. */
  readonly name: string | null
  readonly line: number
  readonly walker: ReleaseWalker
}

/** One release for each version, however many headings it has. */
export function joinReleases(walked: readonly Walked[], warn: Warn): ParsedRelease[] {
  const readDate = dateReader(walked.flatMap(({ walker }) => walker.date ?? []))
  const isShared = holdsSeveralPackages(walked)
  const groups = groupBy(walked, ({ version, name }) => (isShared ? `${name} ${version}` : version))
  completeBumps(walked)

  return [...groups.values()].flatMap((parts): ParsedRelease | [] => {
    const [first, ...repeats] = parts
    if (!first) return []
    const { version, name, line } = first
    const walkers = parts.map(({ walker }) => walker)
    const written = version === UNRELEASED ? null : walkers.find((walker) => walker.date)?.date
    const date = written ? readDate(written, (message) => warn(line, message)) : null
    // A file that goes by dates has a heading for each piece of work.
    for (const repeat of version === null || version === date ? [] : repeats) {
      warn(repeat.line, `${version} also has a heading at line ${line}. The two are read as one release.`)
    }
    return {
      version,
      ...(isShared && name && { packageName: name }),
      date,
      ...(!written && version !== UNRELEASED && first.walker.awaitsDate && { awaitsDate: true }),
      withdrawn: walkers.some((walker) => walker.withdrawn),
      follows: walkers.find((walker) => walker.follows)?.follows ?? null,
      line,
      entries: repeats.length > 0 ? walkers.flatMap((walker) => walker.entries) : first.walker.entries,
      dependencies: distinctBy(
        walkers.flatMap((walker) => walker.dependencies),
        ({ name, from, to }) => `${name} ${from} ${to}`,
      ),
    }
  })
}

/** A project that was renamed has two names too, but never goes back to the first, nor repeats a version. */
function holdsSeveralPackages(walked: readonly Walked[]): boolean {
  const named = walked.filter(({ name }) => name !== null)
  if (named.length <= walked.length / 2) return false
  const nameOf = (part: Walked | undefined): string | undefined => part?.name?.toLowerCase()
  const versions = new Set(named.map(({ version }) => version))
  const releases = new Set(named.map((part) => `${nameOf(part)} ${part.version}`))
  const switches = named.filter(
    (part, index) => index > 0 && nameOf(part) !== nameOf(named[index - 1]),
  ).length
  return (
    releases.size > versions.size || switches > Math.max(new Set(named.map(nameOf)).size, named.length / 3)
  )
}

/** A monorepo's tool gives only the new version of a dependency. The old one is in an earlier release. */
function completeBumps(walked: readonly Walked[]): void {
  const latest = new Map<string, string | null>()
  const latestStable = new Map<string, string | null>()
  const withBumps = walked.filter(({ walker }) => walker.bumps.length > 0)
  for (const { version, walker } of withBumps.sort((a, b) => compareVersions(a.version, b.version))) {
    const isStable = !parseVersion(version ?? '')?.prerelease
    for (const { name, from, to, line } of walker.bumps) {
      const dependency: ParsedDependency = {
        name,
        from: from ?? (isStable ? latestStable : latest).get(name) ?? null,
        to,
        line,
      }
      walker.dependencies.push(dependency.from === null ? { ...dependency, isUpdate: true } : dependency)
      latest.set(name, to)
      if (isStable) latestStable.set(name, to)
    }
  }
}
