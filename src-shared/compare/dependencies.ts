import { compareText, distinct, groupBy } from '../base/collections'
import { type Fork, withPrereleases } from '../lineage/ancestry'
import { leadsTo, versionOf } from '../lineage/branches'
import type { Project, Release } from '../model/catalog'

/** `from` is null for an added dependency, and `to` for a removed one. */
export interface DependencyChange {
  readonly name: string
  readonly from: string | null
  readonly to: string | null
  /** Set where it was not added, though no file says what version it had. */
  readonly isUpdate?: true
}

/**
 * Each dependency from its first version to its last, by name, over releases in version order. With a
 * `summary` among them, only those that it lists.
 */
export function rollUpDependencies(releases: readonly Release[], summary?: Release): DependencyChange[] {
  const listed = summary && new Set(summary.dependencies.map(({ name }) => name))
  return realChanges([...spansOver(releases).values()].filter(({ name }) => !listed || listed.has(name)))
}

/** Each dependency from its version on one side of a fork to its version on the other. */
export function dependenciesAcross(project: Project, fork: Fork): DependencyChange[] {
  // A stable release counts from before its pre-releases, so both sides must start there too.
  const lead = fork.ancestor?.prerelease ? withPrereleases(project, fork.ancestor) : []
  const [before, after] = [spansOver([...lead, ...fork.fromSide]), spansOver([...lead, ...fork.toSide])]
  return realChanges(
    distinct([...before.keys(), ...after.keys()]).map((name) => {
      const [own, other] = [before.get(name), after.get(name)]
      // A side that never mentions it still has the version that the other side started from.
      const from = own ? own.to : (other?.from ?? null)
      return { name, from, to: other ? other.to : (own?.from ?? null), isUpdate: other?.isUpdate }
    }),
  )
}

/** `v1.2.0 → v1.4.1`, `added at v1.4.1`, `removed (was v1.2.0)`. */
export function describeVersions({ from, to, isUpdate }: DependencyChange): string {
  if (from === null) return `${isUpdate ? 'updated to' : 'added at'} ${to}`
  return to === null ? `removed (was ${from})` : `${from} → ${to}`
}

interface Span extends DependencyChange {
  /** The release whose record gave `from`. */
  readonly start: Release
}

function spansOver(releases: readonly Release[]): Map<string, Span> {
  const spans = new Map<string, Span>()
  for (const release of releases) {
    for (const step of stepsOf(release)) {
      const span = spans.get(step.name)
      spans.set(
        step.name,
        span && !restates(release, step, span) ? { ...span, to: step.to } : { ...step, start: release },
      )
    }
  }
  return withKnownStarts(spans, releases[0])
}

/**
 * Some tools list only the version that a dependency moves to, which reads as adding it. What was last listed
 * in that way is not added again: it starts from the version given then.
 */
function withKnownStarts(spans: Map<string, Span>, first: Release | undefined): Map<string, Span> {
  const added = new Map([...spans].filter(([, span]) => span.from === null))
  for (let release = first?.previous; release && added.size > 0; release = release.previous) {
    for (const { name, from, to } of release.dependencies) {
      const span = added.get(name)
      if (span && from === null) spans.set(name, { ...span, from: to })
      added.delete(name)
    }
  }
  return spans
}

/** A stable release that does not go on from its pre-releases' record repeats it, and knows the start better. */
function restates(release: Release, step: DependencyChange, span: Span): boolean {
  return !release.prerelease && step.from !== span.to && leadsTo(span.start, versionOf(release))
}

/** One for each name: a release may list a dependency as removed and as added, or bump it several times. */
function stepsOf(release: Release): DependencyChange[] {
  return [...groupBy(release.dependencies, (record) => record.name)].map(([name, records]) => {
    const sources = new Set(records.map((record) => record.from))
    const targets = new Set(records.map((record) => record.to))
    // Whatever their order in the file, the chain starts where no record ends, and ends where none starts.
    const first = records.find((record) => !targets.has(record.from)) ?? records[0]
    const last = records.findLast((record) => !sources.has(record.to)) ?? records.at(-1)
    return { name, from: first?.from ?? null, to: last?.to ?? null, isUpdate: first?.isUpdate }
  })
}

function realChanges(spans: readonly DependencyChange[]): DependencyChange[] {
  return spans
    .filter(({ from, to }) => from !== to)
    .map(({ name, from, to, isUpdate }) => ({
      name,
      from,
      to,
      ...(from === null && isUpdate && { isUpdate }),
    }))
    .sort((a, b) => compareText(a.name, b.name))
}
