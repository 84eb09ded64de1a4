import { memoize } from '../base/collections'
import type { Catalog } from '../model/catalog'
import {
  compareParsedVersions,
  compareVersions,
  parseVersion,
  versionLabel,
  type VersionScheme,
} from '../model/version'
import { branchOf } from './branches'

/**
 * How to read a version or a branch that is known only by its label, as in a facet or a table's cell. It is read as
 * its project means it. Where several projects have one label, the last by name decides.
 */
export const schemesByLabel = memoize(
  ({ projects }: Catalog): ReadonlyMap<string, VersionScheme> =>
    new Map(
      projects.flatMap(({ scheme, releases }) =>
        releases
          .flatMap((release) => [versionLabel(release.version), branchOf(release)])
          .map((label) => [label, scheme] as const),
      ),
    ),
)

/** Orders the labels of any of a catalog's versions and branches, lowest first. */
export function labelOrder(catalog: Catalog): (a: string, b: string) => number {
  const schemes = schemesByLabel(catalog)
  return (a, b) => {
    const [first, second] = [parseVersion(a, schemes.get(a)), parseVersion(b, schemes.get(b))]
    return first && second ? compareParsedVersions(first, second) : compareVersions(a, b)
  }
}
