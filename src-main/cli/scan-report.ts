import { count, formatNumber } from '@shared/base/count'
import { type NextRelease, nextReleases } from '@shared/fragments/next/next-releases'
import type { Entry, Project, Release } from '@shared/model/catalog'
import type { Suggestion } from '@shared/model/change'
import type { Review } from '@shared/model/review'
import { versionLabel } from '@shared/model/version'

interface Scope {
  readonly releases: readonly Release[]
  readonly entries: readonly Entry[]
  readonly suggestions: readonly Suggestion[]
}

function scopeOf({ catalog, clustering }: Review, projects: readonly Project[]): Scope {
  const names = new Set(projects.map(({ name }) => name))
  const isInScope = (entry: Entry): boolean => names.has(entry.release.project)
  return {
    releases: projects.flatMap(({ releases }) => releases),
    entries: catalog.entries.filter(isInScope),
    suggestions: clustering.suggestions.filter(({ entries }) => entries.every(isInScope)),
  }
}

function nextOf(review: Review, projects: readonly Project[], date: string | null): NextRelease[] {
  const ids = new Set(projects.map(({ id }) => id))
  return nextReleases(review, date).filter(({ projectId }) => ids.has(projectId))
}

/** What `scan --json` prints. Scripts rely on it: add fields, and never rename or remove one. */
export function scanReport(review: Review, projects: readonly Project[], date: string | null): object {
  const { releases, entries, suggestions } = scopeOf(review, projects)
  return {
    format: 1,
    files: review.catalog.files.map(({ path, status, reason, readBecause, project }) => ({
      path,
      status,
      reason,
      readBecause,
      project,
    })),
    releases: releases.map(({ project, version, date, prerelease, withdrawn, previous, file, line }) => ({
      project,
      version,
      date,
      prerelease,
      withdrawn,
      previous: previous?.version ?? null,
      file,
      line,
    })),
    entries: entries.map((entry) => entryReport(review, entry)),
    dependencies: releases.flatMap(({ project, version, dependencies }) =>
      dependencies.map(({ name, from, to, file, line }) => ({
        project,
        version,
        name,
        from,
        to,
        file,
        line,
      })),
    ),
    suggestions: suggestions.map(({ changes, score, reason }) => ({
      changes: changes.map(({ id }) => id),
      score,
      reason,
    })),
    next: nextOf(review, projects, date).map(({ project, version, reason }) => ({
      project,
      version,
      reason,
    })),
    diagnostics: review.catalog.diagnostics,
  }
}

function entryReport({ clustering, decisionOf }: Review, entry: Entry): object {
  const change = clustering.changeOf(entry)
  return {
    id: entry.id,
    change: change.id,
    status: decisionOf(change).status,
    project: entry.release.project,
    version: entry.release.version,
    section: entry.section,
    kind: entry.kind,
    prose: entry.prose,
    text: entry.text,
    markdown: entry.markdown,
    refs: entry.refs,
    authors: entry.authors,
    groups: entry.groups,
    actionRequired: entry.actionRequired,
    advisory: entry.advisory ?? null,
    file: entry.file,
    line: entry.line,
    endLine: entry.endLine,
  }
}

export function scanSummary(review: Review, projects: readonly Project[], date: string | null): string[] {
  const { releases, entries, suggestions } = scopeOf(review, projects)
  const changes = new Set(entries.map((entry) => review.clustering.changeOf(entry)))
  const dependencies = releases.reduce((total, release) => total + release.dependencies.length, 0)
  const files = (status: string): number =>
    review.catalog.files.filter((file) => file.status === status).length
  const lines = [
    `${count(files('read'), 'file')} read, ${formatNumber(files('skipped'))} skipped, ${formatNumber(files('refused'))} refused`,
    ...projects.map(describeProject),
    `${count(entries.length, 'entry', 'entries')} in ${count(changes.size, 'change')}: ` +
      `${count(entries.length - changes.size, 'duplicate')}, ${count(suggestions.length, 'suggestion')} to review`,
    count(dependencies, 'dependency change'),
    ...nextOf(review, projects, date).map(
      ({ project, version, reason }) => `Next: ${project} ${version} (${reason})`,
    ),
  ]
  const statuses = review.decided
    .filter((change) => changes.has(change))
    .map((change) => review.decisionOf(change).status)
  const total = (status: string): string => formatNumber(statuses.filter((other) => other === status).length)
  return statuses.length === 0 ? lines : [...lines, `${total('keep')} kept, ${total('drop')} dropped`]
}

function describeProject({ name, releases }: Project): string {
  const ends = new Set(
    [releases[0], releases.at(-1)].map((release) => versionLabel(release?.version ?? null)),
  )
  return `${name}: ${count(releases.length, 'release')} (${[...ends].join(' to ')})`
}
