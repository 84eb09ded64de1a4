import { previousStable } from '../lineage/ancestry'
import { isStable } from '../lineage/branches'
import { releaseNamed } from '../lineage/find-release'
import type { Catalog, Project, Release } from '../model/catalog'

/** Two releases of one project. */
export interface Comparison {
  readonly project: Project
  readonly from: Release
  readonly to: Release
}

/** Names rather than objects, so that they outlive a change to the files. Null leaves it to the default. */
export interface ComparisonChoice {
  readonly project: string | null
  readonly from: string | null
  readonly to: string | null
}

/** The projects that have two releases to compare. */
export function comparableProjects(catalog: Catalog): Project[] {
  return catalog.projects.filter((project) => project.releases.length > 1)
}

/**
 * What the user chose, as far as the files still have it. The default is the project with the most releases, and
 * its latest stable release against the one that it builds on. Null when there is nothing to compare.
 */
export function comparisonOf(catalog: Catalog, choice: ComparisonChoice): Comparison | null {
  const projects = comparableProjects(catalog).sort((a, b) => b.releases.length - a.releases.length)
  const project = projects.find(({ name }) => name === choice.project) ?? projects[0]
  if (!project) return null
  const { releases } = project
  const named = (version: string | null): Release | undefined =>
    version === null ? undefined : releaseNamed(project, version)
  const to = named(choice.to) ?? releases.slice(1).findLast(isStable) ?? releases.at(-1)!
  return { project, from: named(choice.from) ?? previousStable(project, to) ?? releases[0]!, to }
}
