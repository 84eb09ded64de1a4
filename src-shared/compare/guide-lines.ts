import { getOrCreate } from '../base/collections'
import type { Release } from '../model/catalog'
import type { Change } from '../model/change'
import type { Review } from '../model/review'
import type { TimelineEvent } from '../names/history/timelines'
import type { NameUses } from '../names/uses/uses'
import { isOpen, type PassedAdvisory } from './advisories'
import { netResult, type StandingChange } from './net-result'
import { advisoryRemark, missingRemark, releaseOn, sharedRemark } from './remarks'
import type { Upgrade } from './upgrade'

export type PartId =
  | 'uses'
  | 'action'
  | 'security'
  | 'retired'
  | 'gained'
  | 'shared'
  | 'missing'
  | 'advisories'
  | 'cancelled'
  | 'placeholders'

/** A change, and the release that brings it; for what the target does not announce, the one that did. */
export interface GuideMention {
  readonly change: Change
  readonly release: Release
}

/** What one change does to a name that the user's files have. */
export interface Touch extends NameUses {
  readonly name: string
  readonly step: TimelineEvent
}

export interface GuideLine extends GuideMention {
  readonly folded: readonly GuideMention[]
  readonly remark: string | null
  /** True when the target is known to need the change and to lack it, or removes a name in use. */
  readonly warning: boolean
  readonly advisory?: PassedAdvisory
  /** Gravest first. */
  readonly touches?: readonly Touch[]
}

/** Folds each group of an upgrade, and sorts what is left into the parts of its guide. */
export function linesByPart(
  review: Review,
  upgrade: Upgrade,
  advisories: readonly PassedAdvisory[],
): Map<PartId, GuideLine[]> {
  const parts = new Map<PartId, GuideLine[]>()
  const add = (part: PartId, line: GuideLine): void => void getOrCreate(parts, part, () => []).push(line)
  const advisoryOf = new Map(advisories.map((advisory) => [advisory.change, advisory]))

  for (const group of ['gained', 'shared', 'missing'] as const) {
    const side = group === 'missing' ? 'fromSide' : 'toSide'
    const mention = (change: Change): GuideMention => ({ change, release: releaseOn(upgrade, side, change) })
    const place = (part: PartId, { change, folded }: StandingChange, remark: string | null = null): void =>
      add(part, {
        change,
        release: releaseOn(upgrade, side, change),
        folded: folded.map(mention),
        remark,
        warning: false,
      })
    // An advisory that the target does not announce is seldom a loss, and its own part says why.
    const changes = upgrade[group].filter((change) => !advisoryOf.has(change))
    const { outcomes, cancelled, placeholders } = netResult(review, changes)
    for (const outcome of outcomes) {
      if (group === 'gained') place(partOfGained(review, outcome.change), outcome)
      else if (group === 'shared') place(group, outcome, sharedRemark(upgrade, outcome.change))
      else place(group, outcome, missingRemark(review, upgrade, outcome.change))
    }
    for (const [change, ...folded] of cancelled) if (change) place('cancelled', { change, folded })
    for (const change of placeholders) place('placeholders', { change, folded: [] })
  }
  for (const [change, advisory] of advisoryOf) {
    const release = advisory.releases[0] ?? change.lead.release
    const remark = advisoryRemark(upgrade, advisory)
    add('advisories', { change, release, folded: [], remark, warning: isOpen(advisory), advisory })
  }
  return parts
}

function partOfGained(review: Review, change: Change): PartId {
  const { actionRequired, kind } = review.decisionOf(change)
  if (actionRequired) return 'action'
  if (kind === 'security') return 'security'
  return kind === 'removal' || kind === 'deprecation' ? 'retired' : 'gained'
}
