import { projectTitle } from '../../catalog/project-title'
import { advisoriesPassed } from '../../compare/advisories'
import { changesInGuide, filterDependencies, filterGuide } from '../../compare/filter-guide'
import { buildGuide } from '../../compare/guide'
import { entryOfMention, placeChanges, type PlacedChange } from '../../compare/guide-lines'
import { caveatsOf, releaseOn, warningsOf } from '../../compare/remarks'
import { findUpgrade, isDowngrade } from '../../compare/upgrade'
import { findRelease } from '../../lineage/find-release'
import type { UpgradeRange } from '../../model/draft'
import type { Review } from '../../model/review'
import { type Member, memberOf, type Scope } from './member'
import { filterOfRange } from './range-filter'
import { projectOfRange } from './range-project'

/** The changes that the Compare view shows for the same versions and filter, in its order. */
export function upgradeScope(review: Review, range: UpgradeRange): Scope {
  const { project, warnings } = projectOfRange(review, range)
  const [from, to] = [findRelease(project, range.from), findRelease(project, range.to)]
  const upgrade = findUpgrade(review, project, from, to)
  const advisories = advisoriesPassed(review, upgrade)
  const placed = placeChanges(review, upgrade, advisories)
  const filter = filterOfRange(review, range, () => placed.map(entryOfMention))
  const found =
    filter && changesInGuide(filterGuide(buildGuide(review, upgrade, advisories, 'kind'), filter.finds))
  const [fromSide, toSide] = [new Set(upgrade.fromSide), new Set(upgrade.toSide)]

  const toMember = ({ change, standing, release, remark, advisory }: PlacedChange): Member => {
    const releases = advisory ? new Set(advisory.releases) : standing === 'missing' ? fromSide : toSide
    const member = memberOf(review, project, change, releases)
    const shown = entryOfMention({ change, release })
    return {
      ...member,
      entry: member.entries.includes(shown) ? shown : member.entry,
      inGuide: { standing, release },
      shippedIn: standing === 'shared' ? releaseOn(upgrade, 'fromSide', change).version : null,
      aside: standing === 'missing' || standing === 'advisories' ? { remark } : null,
    }
  }
  const { version, date, withdrawn } = to
  return {
    members: placed.filter(({ change }) => !found || found.has(change)).map(toMember),
    spans: [
      {
        project: project.name,
        projectTitle: projectTitle(review.catalog, project),
        version,
        previous: from.version,
        isDowngrade: isDowngrade(upgrade),
        filter: filter?.source,
        date,
        withdrawn,
        dependencies: filter ? filterDependencies(upgrade.dependencies, filter.query) : upgrade.dependencies,
      },
    ],
    releases: [...upgrade.fromSide, ...upgrade.toSide],
    caveats: caveatsOf(upgrade),
    warnings: [...warnings, ...warningsOf(upgrade)],
  }
}
