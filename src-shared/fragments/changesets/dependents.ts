import satisfies from 'semver/functions/satisfies'
import validRange from 'semver/ranges/valid'
import { groupBy } from '../../base/collections'
import type { Rules } from './rules'
import type { Package } from './workspace'

/** One package's need of another in the same workspace. A need in development alone never causes a release. */
export interface Need {
  readonly dependent: Package
  readonly dependency: Package
  readonly field: (typeof FIELDS)[number]
  /** As the manifest has it. */
  readonly range: string
}

const FIELDS = ['dependencies', 'peerDependencies', 'optionalDependencies'] as const
const WORKSPACE = 'workspace:'

/** Every need among the packages that can be released, by the name of the dependency. */
export function needsOf({ packages, skipped, workspaceRangesOnly }: Rules): ReadonlyMap<string, Need[]> {
  const needs = [...packages.values()]
    .filter(({ name }) => !skipped.has(name))
    .flatMap((dependent) =>
      FIELDS.flatMap((field) =>
        Object.entries(dependent[field]).flatMap(([name, written]) => {
          const dependency = packages.get(name)
          if (!dependency || (workspaceRangesOnly && !written.startsWith(WORKSPACE))) return []
          // A tag, or a range that leaves out the workspace's version, means a copy from the registry.
          const isLocal = written.startsWith(WORKSPACE) || satisfies(dependency.version, written)
          return isLocal ? { dependent, dependency, field, range: written } : []
        }),
      ),
    )
  return groupBy(needs, ({ dependency }) => dependency.name)
}

/** The range that a need is published with, while its dependency is at `version`. */
export function publishedRange({ range: written }: Need, version: string): string {
  if (!written.startsWith(WORKSPACE)) return written
  const range = written.slice(WORKSPACE.length)
  if (range === '^' || range === '~') return range + version
  // `workspace:*` and a path are published as the exact version.
  return range === '*' || validRange(range) === null ? version : range
}
