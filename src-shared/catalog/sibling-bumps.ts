import type { Dependency, Project, Release } from '../model/catalog'

/**
 * A monorepo's tool names only a sibling's new version, so its first mention in a file has no earlier one.
 * Makes the function that takes it from the sibling's own changelog, where that is in the folder.
 */
export function siblingBumpCompleter(projects: readonly Project[]): (dependency: Dependency) => Dependency {
  const before = new Map<string, string | null>()
  for (const { name, releases } of projects) {
    let stable: Release | undefined
    for (const release of releases) {
      before.set(
        `${name}@${release.version}`,
        (release.prerelease ? release.previous : stable)?.version ?? null,
      )
      if (!release.prerelease) stable = release
    }
  }
  return (dependency) => {
    const from = dependency.from === null && before.get(`${dependency.name}@${dependency.to}`)
    return from ? { ...dependency, from } : dependency
  }
}
