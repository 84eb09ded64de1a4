import { previousStable } from '../lineage/ancestry'
import type { Dependency, Project } from '../model/catalog'

/**
 * When a package in a monorepo moves to a new version of a sibling, its changelog names only the new version.
 * Makes the function that fills in the old one from the sibling's own changelog, where that is in the folder.
 */
export function siblingBumpCompleter(projects: readonly Project[]): (dependency: Dependency) => Dependency {
  const before = new Map<string, string | null>()
  for (const project of projects) {
    for (const release of project.releases) {
      const previous = release.prerelease ? release.previous : previousStable(project, release)
      before.set(`${project.name}@${release.version}`, previous?.version ?? null)
    }
  }
  return (dependency) => {
    const from = dependency.from === null && before.get(`${dependency.name}@${dependency.to}`)
    return from ? { ...dependency, from } : dependency
  }
}
