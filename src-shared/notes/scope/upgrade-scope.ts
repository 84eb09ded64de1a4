import { advisoriesPassed, isOpen } from '../../compare/advisories'
import { overtakerOf } from '../../compare/overtaken'
import { advisoryRemark, caveatsOf, missingRemark, releaseOn, warningsOf } from '../../compare/remarks'
import { findUpgrade } from '../../compare/upgrade'
import { findRelease } from '../../lineage/find-release'
import type { UpgradeRange } from '../../model/draft'
import type { Review } from '../../model/review'
import { compareVersions } from '../../model/version'
import { changesIn } from '../../query/changes-in'
import { type Member, memberOf, type Scope } from './member'
import { projectOfRange } from './range-project'

export function upgradeScope(review: Review, range: UpgradeRange): Scope {
  const { project, warnings } = projectOfRange(review, range)
  const [from, to] = [findRelease(project, range.from), findRelease(project, range.to)]
  const upgrade = findUpgrade(review, project, from, to)
  const [fromSide, toSide] = [new Set(upgrade.fromSide), new Set(upgrade.toSide)]
  const [gained, shared] = [new Set(upgrade.gained), new Set(upgrade.shared)]
  const advisories = advisoriesPassed(review, upgrade)
  const passed = new Set(advisories.map(({ change }) => change))

  const arriving = changesIn(review, upgrade.toSide)
    .filter((change) => gained.has(change) || shared.has(change))
    .map((change): Member => ({
      ...memberOf(project, change, toSide),
      shippedIn: shared.has(change) ? releaseOn(upgrade, 'fromSide', change).version : null,
    }))
  const missing = upgrade.missing
    .filter((change) => !passed.has(change))
    .map((change): Member => ({
      ...memberOf(project, change, fromSide),
      aside: {
        section: 'missing',
        remark: missingRemark(review, upgrade, change),
        overtaken: overtakerOf(upgrade, change) !== undefined,
      },
    }))
  const onTheWay = advisories.map((advisory): Member => ({
    ...memberOf(project, advisory.change, new Set(advisory.releases)),
    aside: { section: 'advisories', remark: advisoryRemark(upgrade, advisory), open: isOpen(advisory) },
  }))

  const { version, date, withdrawn } = to
  return {
    members: [...arriving, ...missing, ...onTheWay],
    spans: [
      {
        project: project.name,
        version,
        previous: from.version,
        isDowngrade: compareVersions(version, from.version, project.scheme) < 0,
        date,
        withdrawn,
        dependencies: upgrade.dependencies,
      },
    ],
    releases: [...upgrade.fromSide, ...upgrade.toSide],
    caveats: caveatsOf(upgrade),
    warnings: [...warnings, ...warningsOf(upgrade)],
  }
}
