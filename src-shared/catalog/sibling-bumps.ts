import { memoize } from '../base/collections'
import { previousStable } from '../lineage/ancestry'
import type { Dependency, Project } from '../model/catalog'

/**
 * When a package in a monorepo moves to a new version of a sibling, its changelog names only the new version.
 * Makes the function that fills in the old one from the sibling's own changelog, where that is in the folder.
 */
export function siblingBumpCompleter(projects: readonly Project[]): (dependency: Dependency) => Dependency {
  const projectNamed = new Map(projects.map((project) => [project.name, project]))
  return (dependency) => {
    const sibling = dependency.from === null && projectNamed.get(dependency.name)
    const from = sibling && versionsBefore(sibling).get(dependency.to)
    return from ? { ...dependency, from } : dependency
  }
}

const versionsBefore = memoize(
  (project: Project) =>
    new Map(
      project.releases.map((release) => {
        const previous = release.prerelease ? release.previous : previousStable(project, release)
        return [release.version, previous?.version]
      }),
    ),
)
