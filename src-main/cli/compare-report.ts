import type { PassedAdvisory } from '@shared/compare/advisories'
import { netResult } from '@shared/compare/net-result'
import { releaseOn, warningsOf } from '@shared/compare/remarks'
import { arrivalOf, type Upgrade } from '@shared/compare/upgrade'
import type { Change } from '@shared/model/change'
import { refsOf } from '@shared/model/credits'
import type { Review } from '@shared/model/review'
import { textOf } from '@shared/triage/decisions'

/** What `compare --json` prints. Scripts rely on it: add fields, and never rename or remove one. */
export function compareReport(
  review: Review,
  upgrade: Upgrade,
  advisories: readonly PassedAdvisory[],
  found: ReadonlySet<Change>,
): object {
  const listed = (changes: readonly Change[]): Change[] => changes.filter((change) => found.has(change))
  const version = (side: 'fromSide' | 'toSide', change: Change): string | null =>
    releaseOn(upgrade, side, change).version
  return {
    format: 1,
    project: upgrade.project.name,
    from: upgrade.from.version,
    to: upgrade.to.version,
    ancestor: upgrade.ancestor?.version ?? null,
    gained: groupReport(review, listed(upgrade.gained), (change) => ({ version: version('toSide', change) })),
    shared: groupReport(review, listed(upgrade.shared), (change) => ({
      version: version('toSide', change),
      hadSince: version('fromSide', change),
    })),
    missing: groupReport(review, listed(upgrade.missing), (change) => ({
      version: version('fromSide', change),
      firstAppearsIn: arrivalOf(upgrade, change)?.version ?? null,
    })),
    advisories: advisories
      .filter(({ change }) => found.has(change))
      .map(({ id, change, rating, affected, fixed, releases, exposure }) => ({
        id,
        change: change.id,
        text: textOf(review, change),
        rating,
        affected,
        fixed,
        announcedIn: releases.map((release) => release.version),
        target: exposure.type,
        fixedIn: 'fixedIn' in exposure ? exposure.fixedIn : null,
      })),
    dependencies: upgrade.dependencies,
    warnings: warningsOf(upgrade),
  }
}

function groupReport(
  review: Review,
  changes: readonly Change[],
  placeOf: (change: Change) => object,
): object[] {
  const folds = foldsOf(review, changes)
  return changes.map((change) => {
    const { kind, actionRequired, groups, status, outdatedWording, conflicts } = review.decisionOf(change)
    return {
      id: change.id,
      text: textOf(review, change),
      entries: change.entries.map((entry) => entry.id),
      ...placeOf(change),
      kind,
      actionRequired,
      groups,
      status,
      outdatedWording: outdatedWording !== null,
      conflicts: conflicts.map(({ field }) => field),
      refs: refsOf(change),
      folded: folds.get(change) ?? null,
    }
  })
}

interface Fold {
  readonly reason: 'superseded' | 'reverted' | 'placeholder'
  /** The id of the change that stands in its place. */
  readonly into: string | null
}

function foldsOf(review: Review, changes: readonly Change[]): Map<Change, Fold> {
  const { outcomes, cancelled, placeholders } = netResult(review, changes)
  const folds = new Map<Change, Fold>()
  for (const { change, folded } of outcomes) {
    for (const each of folded) folds.set(each, { reason: 'superseded', into: change.id })
  }
  for (const change of cancelled.flat()) folds.set(change, { reason: 'reverted', into: null })
  for (const change of placeholders) folds.set(change, { reason: 'placeholder', into: null })
  return folds
}
